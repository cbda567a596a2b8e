package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.ValueType.BooleanType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The conditions under which each case of a switch is there. */
final class Switches {
  /** Leaves room for the field's own condition within the length of an expression. */
  private static final int LONGEST_TEST = 700;

  private Switches() {}

  /** Returns whether Kaitai takes a switch for one integer, whichever case it is. */
  static boolean isOneInteger(Field field) {
    return field.isSwitch()
        && !field.isSized()
        && field.node.get("enum").isEmpty()
        && field.cases.stream()
            .allMatch(choice -> choice.data().isInteger() && !field.isFlag(choice.data()));
  }

  /** Returns the test for each key of a case. */
  static List<Code> testsFor(Draft draft, Formula on, Case choice) {
    Value subject = draft.translator(on, Moment.ANY).value(on.expr());
    return choice.keys().stream()
        .map(
            key ->
                new Operators(draft.conversion, key.line())
                    .compare("==", subject, draft.translator(key, Moment.ANY).value(key.expr())))
        .toList();
  }

  /** Returns the condition of each case. One that would be too long goes into derived values. */
  static Map<Case, List<Code>> conditionsOf(Draft draft, Field field) {
    requireDistinctKeys(field);
    requireEveryElement(field);
    Map<Case, List<Code>> conditions = new HashMap<>();
    List<Code> noneBefore = new ArrayList<>();
    for (Case choice : field.cases) {
      String name = draft.conversion.naming.of(field, choice);
      List<Code> tests = testsFor(draft, field.switchOn.orElseThrow(), choice);
      conditions.put(
          choice,
          tests.isEmpty()
              ? shortened(draft, field, name, List.copyOf(noneBefore), Code::all)
              : List.of(Code.any(shortened(draft, field, name, tests, Code::any))));
      noneBefore.add(Code.call("has", name).prefix("!"));
    }
    return conditions;
  }

  private static List<Code> shortened(
      Draft draft,
      Field field,
      String member,
      List<Code> tests,
      Function<List<Code>, Code> joining) {
    List<List<Code>> batches = new ArrayList<>();
    int length = LONGEST_TEST;
    for (Code test : tests) {
      length += test.text().length() + " || ".length();
      if (length > LONGEST_TEST) {
        batches.add(new ArrayList<>());
        length = test.text().length();
      }
      batches.get(batches.size() - 1).add(test);
    }
    if (batches.size() <= 1) {
      return tests;
    }
    List<Code> names = new ArrayList<>();
    for (List<Code> batch : batches) {
      String name = draft.helper(member, "case" + (names.size() + 1));
      draft.add(
          field,
          Slot.derived(name, new BooleanType(), joining.apply(batch).text())
              .doc("Some of the condition of " + member + "."));
      names.add(Code.atom(name));
    }
    return names;
  }

  /** Where no case fits, Kaitai adds no element to a list, so the later ones get other indexes. */
  private static void requireEveryElement(Field field) {
    Formula on = field.switchOn.orElseThrow();
    boolean changes =
        Wrappers.isWrapper(field.owner)
            && (on.mentions("_index") || on.mentions(field.shownName()));
    boolean alwaysFits =
        field.isSized()
            || field.cases.stream().anyMatch(choice -> choice.keys().isEmpty())
            || field.cases.stream()
                    .flatMap(choice -> choice.keys().stream())
                    .filter(key -> key.expr().form() == Expr.Form.NAME)
                    .count()
                == 2;
    if (changes && !alwaysFits) {
      throw field.obstacle("switches anew for each element, and has no case for all other values");
    }
  }

  /** Otherwise two cases could be there at once. */
  private static void requireDistinctKeys(Field field) {
    Set<Expr> seen = new HashSet<>();
    for (Formula key : field.cases.stream().flatMap(choice -> choice.keys().stream()).toList()) {
      if (!seen.add(constant(key.expr(), key.line()))) {
        throw new Obstacle(key.line(), "has two cases for one value");
      }
    }
  }

  /** Returns one spelling for each constant. */
  private static Expr constant(Expr key, SourceLine line) {
    return switch (key.form()) {
      case INTEGER -> Expr.of(key.form(), key.integer().toString());
      case LABEL -> Expr.of(key.form(), key.path().get(key.path().size() - 1));
      case LIST, PREFIX ->
          new Expr(
              key.form(),
              key.text(),
              key.operands().stream().map(item -> constant(item, line)).toList());
      default -> {
        if (key.form() != Expr.Form.TEXT
            && !key.is(Expr.Form.NAME, "true")
            && !key.is(Expr.Form.NAME, "false")) {
          throw new Obstacle(line, "has a case that is no constant");
        }
        yield key;
      }
    };
  }
}
