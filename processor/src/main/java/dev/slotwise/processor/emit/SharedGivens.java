package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The values in a list's {@code with} that are the same for every element. They are worked out
 * once, when the list is asked for: the JIT would read them again for each element, and a walk
 * would take half as long again.
 */
record SharedGivens(SlotRefs refs) {
  private static final String SHARE =
      """
      try {
      $>$1L$<  places.shares = true;
      } catch (ArithmeticException | IllegalStateException e) {
        // Only opening an element may fail for this, so each will work the values out again.
        places.shares = false;
      }
      return places;
      """;

  boolean isEmpty() {
    return arguments().isEmpty();
  }

  /** Returns the fields of the list's {@code places}. */
  List<FieldSpec> fields() {
    List<FieldSpec> fields = new ArrayList<>();
    for (Argument argument : arguments()) {
      GivenValue given =
          new GivenValue(new SlotRefs(refs.scope(), refs.slot().layout(), argument.given()));
      fields.add(FieldSpec.builder(given.fieldType(), given.fieldName()).build());
    }
    if (!fields.isEmpty()) {
      fields.add(
          FieldSpec.builder(boolean.class, "shares")
              .addJavadoc("Whether the givens above have their values.\n")
              .build());
    }
    return fields;
  }

  /** Returns new places, once their fields are filled. */
  CodeBlock filled(CodeBlock places) {
    if (isEmpty()) {
      return places;
    }
    TermCode terms = new TermCode(refs, TermCode.Stage.IN_LIST);
    ListPlaces list = new ListPlaces(refs);
    CodeBlock.Builder code = CodeBlock.builder();
    for (Argument argument : arguments()) {
      code.add(
          "$L.$L = $L;\n",
          list.variable(terms.locals()),
          GivenValue.fieldNameOf(argument.given()),
          GivenValue.passed(argument, terms));
    }
    return terms
        .locals()
        .helper(
            refs.scope(),
            refs.named("shareGivensOf"),
            list.type(),
            refs.scope().code(SHARE, code.build()),
            new Locals(),
            Map.of("places", () -> places));
  }

  /** Returns the value for one given of a layout that is being opened. */
  CodeBlock valueOf(Argument argument, TermCode terms) {
    CodeBlock value = GivenValue.passed(argument, terms);
    return arguments().stream()
            .anyMatch(shared -> shared.given().name().equals(argument.given().name()))
        ? CodeBlock.of(
            "$1L.shares ? $1L.$2L : $3L",
            new ListPlaces(refs).variable(terms.locals()),
            GivenValue.fieldNameOf(argument.given()),
            value)
        : value;
  }

  private List<Argument> arguments() {
    PartTerms terms = refs.partTerms();
    return !refs.slot().isList() || terms.readsOwnElements()
        ? List.of()
        : terms.arguments().stream()
            .filter(
                argument -> argument instanceof Argument.OfValue one && isWorthSharing(one.value()))
            .toList();
  }

  private static boolean isWorthSharing(Term value) {
    return value.walk().noneMatch(term -> term == Term.Fact.INDEX)
        && value.walk().anyMatch(SharedGivens::readsBytes);
  }

  private static boolean readsBytes(Term term) {
    return term instanceof Term.Place
        || term instanceof Term.LastIndexOf
        || term.reads()
            .filter(path -> !path.slot().isGiven() || path.steps().size() > 1)
            .isPresent();
  }
}
