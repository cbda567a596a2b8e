package dev.slotwise.processor.check;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import dev.slotwise.schema.rules.SizeLimits;
import java.util.List;

/** Runs the rules about Java, around the schema's rules about bytes. */
public final class JavaRules {
  private JavaRules() {}

  /**
   * Returns all of a layout's problems.
   *
   * @param known what parsing found; those members are not blamed again
   */
  public static List<Problem> problemsOf(Layout layout, JavaScope scope, List<Problem> known) {
    List<Problem> pastLimits = SizeLimits.check(layout);
    if (pastLimits.isEmpty()) {
      pastLimits = ClassFileBudget.check(layout);
    }
    if (!pastLimits.isEmpty()) {
      return pastLimits;
    }
    // These come first, because a method that lacks its @Slot explains a hole among the bytes.
    List<Problem> unslotted =
        UnslottedMethods.check(layout, scope, Rules.soundSlots(layout, known));
    List<Problem> problems = Rules.problemsOf(layout, Rules.merge(layout, known, unslotted));
    return Rules.merge(layout, problems, NameClashes.check(layout, scope));
  }
}
