package dev.slotwise.caesar2.check;

import dev.slotwise.caesar2.save.SaveGameReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Checks a save, which the game hardly does on loading it.
 *
 * <pre>{@code
 * for (Finding finding : SaveCheck.findings(SaveFiles.read(Path.of("ROME.SAV")))) {
 *   System.out.println(finding.path() + " " + finding.rule());
 * }
 * }</pre>
 *
 * <p>Free slots, padding, stale addresses and targets are not checked: real saves hold anything
 * there.
 */
public final class SaveCheck {
  private SaveCheck() {}

  /** Returns all that breaks a rule, worst first. No content of a save makes this throw. */
  public static List<Finding> findings(SaveGameReader save) {
    List<Finding> found = new ArrayList<>();
    Findings inState = new Findings(found, "state.");
    SettingRules.check(save.state(), inState);
    WalkerRules.check(save.state(), inState);
    HistoryRules.check(save, inState, new Findings(found, "history."));
    return found.stream().sorted(Comparator.comparing(Finding::severity)).toList();
  }
}
