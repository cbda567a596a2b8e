package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.rules.Rules;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/**
 * Jazzer's target: any text gives a term, or an {@link ExpressionException} that points into it. In
 * any place of a part, the rules then accept or refuse it, and do not throw.
 */
public final class ExpressionFuzzTarget {
  private static final List<Function<Syntax, Term>> USES =
      List.of(
          new TypeChecker(Scope.of(EveryKind.LAYOUT))::truth,
          new TypeChecker(Scope.of(EveryKind.LAYOUT))::number,
          new TypeChecker(Scope.of(EveryKind.LAYOUT).wrapping(true))::number);

  private static final List<Function<Syntax, Term>> USES_IN_A_PART = usesInAPart();

  private ExpressionFuzzTarget() {}

  private static List<Function<Syntax, Term>> usesInAPart() {
    Layout barn = EveryPart.with(sack -> List.of(Slot.part("x", sack, Part.list().at("0"))));
    Slot list = named("x", barn);
    Scope scope =
        Scope.of(barn).within(list).withIndex(true).lookingAt(new SlotPath.Step(barn, list));
    TypeChecker types = new TypeChecker(scope);
    return List.of(
        types::truth,
        types::number,
        syntax -> types.code(named("grain", barn), syntax),
        syntax ->
            new Term.Place(Term.Place.Measure.END, new PathChecker(scope, false).bytes(syntax)));
  }

  private static Slot named(String name, Layout layout) {
    return layout.members().stream()
        .filter(slot -> slot.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    isAccepted(text);
    isAcceptedInAPart(text);
  }

  /** Returns whether the text would do somewhere in the declaration of a list named {@code x}. */
  static boolean isAcceptedInAPart(String text) {
    // The rules are slow, and would leave the fuzzer few runs if they saw every text.
    if (!suitsAny(USES_IN_A_PART, text)) {
      return false;
    }
    List<Function<ValueType, List<SlotBuilder>>> places =
        List.of(
            sack -> List.of(Slot.part("x", sack, Part.list().at(text))),
            sack -> List.of(Slot.part("x", sack, Part.list().in(text))),
            sack -> List.of(Slot.part("x", sack, Part.list().after("sum").count(text))),
            sack -> List.of(Slot.part("x", sack, Part.list().at("0").until(text))),
            sack -> List.of(Slot.part("x", sack, Part.list().at("0").with("depth = " + text))),
            sack -> List.of(Slot.part("x", sack, Part.list().at("0").with("barn = " + text))),
            sack -> List.of(Slot.part("x", sack, Part.list().at("0").with("grain = " + text))),
            sack -> List.of(Slot.part("x", sack, Part.list().at("0")).when(text)));
    return places.stream()
            .map(EveryPart::with)
            .filter(layout -> Rules.problemsOf(layout, List.of()).isEmpty())
            .count()
        > 0;
  }

  /** Returns whether the text would do as a condition, a derived value or a checksum. */
  static boolean isAccepted(String text) {
    return suitsAny(USES, text);
  }

  private static boolean suitsAny(List<Function<Syntax, Term>> uses, String text) {
    boolean accepted = false;
    for (Function<Syntax, Term> use : uses) {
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
