package dev.slotwise.caesar2.text;

import java.util.List;
import java.util.Optional;

/**
 * The corrections for the French {@code C2.ENG} of 1995, which has six stray NULs and lacks one. A
 * count shows that a group is faulty but not where, so these places come from the modern port.
 */
public final class FrenchCorrections {
  /** In order: within a group, the highest index comes first. */
  public static final List<Correction> ALL =
      List.of(
          new Correction(
              TextKey.group(0x0b, 2),
              7,
              new Repair.SplitBefore("action"),
              "Split, because the French release of 1995 lacks the NUL between these two strings, and showed each later one in the wrong place."),
          join(0x2e, 1, 3),
          join(0x45, 10, 30),
          join(0x46, 7, 9),
          join(0x46, 4, 8),
          join(0x4c, 1, 3),
          join(0x4d, 24, 29));

  private FrenchCorrections() {}

  /** Returns a group's corrections, if the file is that release and the group still needs them. */
  static List<Correction> forGroup(TextFile file, int group) {
    List<Correction> corrections = ofGroup(group);
    boolean isThatRelease =
        file.isEarlyLayout()
            && (file.lookUp(1, 0).equals(Optional.of("Fichier"))
                || ALL.stream().allMatch(each -> fits(file, each.key().block())));
    return isThatRelease && !corrections.isEmpty() && fits(file, group) ? corrections : List.of();
  }

  private static boolean fits(TextFile file, int group) {
    return file.strings(group).size() == ofGroup(group).get(0).expectedStrings();
  }

  private static List<Correction> ofGroup(int group) {
    return ALL.stream().filter(correction -> correction.key().block() == group).toList();
  }

  private static Correction join(int group, int index, int strings) {
    return new Correction(
        TextKey.group(group, index),
        strings,
        new Repair.Join(2, " "),
        "Joined, because the French release of 1995 has a stray NUL inside this string, which cut it short and shifted any after it.");
  }
}
