package dev.slotwise.schema.expr;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/**
 * Jazzer's target: any text gives a term, or an {@link ExpressionException} that points into it.
 */
public final class ExpressionFuzzTarget {
  private static final List<Function<Syntax, Term>> USES =
      List.of(
          new TypeChecker(Scope.of(EveryKind.LAYOUT))::truth,
          new TypeChecker(Scope.of(EveryKind.LAYOUT))::number,
          new TypeChecker(Scope.of(EveryKind.LAYOUT).wrapping(true))::number);

  private ExpressionFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    isAccepted(new String(input, StandardCharsets.UTF_8));
  }

  /** Returns whether the text would do as a condition, a derived value or a checksum. */
  static boolean isAccepted(String text) {
    boolean accepted = false;
    for (Function<Syntax, Term> use : USES) {
      try {
        accepted |= use.apply(ExpressionParser.parse(text)).walk().count() > 0;
      } catch (ExpressionException e) {
        if (e.index() < 0 || e.index() > text.length() || e.remedy().isEmpty()) {
          throw new AssertionError("The error gives no place or no way out: " + text, e);
        }
      }
    }
    return accepted;
  }
}
