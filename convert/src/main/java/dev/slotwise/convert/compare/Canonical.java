package dev.slotwise.convert.compare;

import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a term so that two spellings of it come out alike. Spaces, parentheses, the base of a
 * number, the order of a sum, and a name given to a piece with {@code @Derived} make no difference.
 */
final class Canonical implements Term.Visitor<String> {
  private static final Canonical ONLY = new Canonical();

  private Canonical() {}

  static String of(Term term) {
    return term.accept(ONLY);
  }

  static String of(SlotPath path) {
    return path.steps().stream()
        .map(
            step ->
                step.isIt()
                    ? "#it"
                    : step.slot().name()
                        + step.indexes().stream().map(Canonical::of).toList()
                        + step.first()
                            .map(wanted -> call("first", wanted.terms().toArray(Term[]::new)))
                            .orElse(""))
        .collect(Collectors.joining(".", "this.", ""));
  }

  @Override
  public String literal(Term.Literal term) {
    return Long.toString(term.value());
  }

  @Override
  public String truth(Term.Truth term) {
    return Boolean.toString(term.value());
  }

  @Override
  public String unary(Term.Unary term) {
    return call(term.operator().name(), term.operand());
  }

  @Override
  public String binary(Term.Binary term) {
    Operator operator = term.operator();
    return switch (operator) {
      case GREATER -> call(Operator.LESS.name(), term.right(), term.left());
      case AT_LEAST -> call(Operator.AT_MOST.name(), term.right(), term.left());
      case NOT_EQUAL ->
          Operator.NOT + "[" + inAnyOrder(Operator.EQUAL, term.operands().stream()) + "]";
      case EQUAL -> inAnyOrder(operator, term.operands().stream());
      case PLUS, TIMES, BIT_AND, BIT_OR, XOR, MIN, MAX ->
          inAnyOrder(operator, chained(operator, term));
      default -> call(operator.name(), term.left(), term.right());
    };
  }

  @Override
  public String choice(Term.Choice term) {
    return call("choice", term.condition(), term.then(), term.otherwise());
  }

  @Override
  public String bounded(Term.Bounded term) {
    return of(term.operand());
  }

  @Override
  public String read(Term.Read term) {
    SlotPath.Step last = term.path().last();
    return term.path().steps().size() == 1 && last.slot().isDerived()
        ? of(Expressions.derivation(last.owner(), last.slot()).orElseThrow())
        : of(term.path()) + (term.raw() ? "raw" : "");
  }

  @Override
  public String isConstant(Term.IsConstant term) {
    return "is" + List.of(of(term.path()), term.constant().name());
  }

  @Override
  public String isText(Term.IsText term) {
    return "is" + List.of(of(term.path()), Escapes.quoted(term.text()));
  }

  @Override
  public String has(Term.Has term) {
    return "has" + List.of(of(term.path()));
  }

  @Override
  public String digest(Term.Digest term) {
    return call(term.algorithm().name() + term.crc(), term.from(), term.to());
  }

  @Override
  public String place(Term.Place term) {
    return term.measure().name() + List.of(of(term.path()));
  }

  @Override
  public String count(Term.Count term) {
    return "count" + List.of(of(term.path()));
  }

  @Override
  public String fact(Term.Fact term) {
    return term.name();
  }

  @Override
  public String lastIndexOf(Term.LastIndexOf term) {
    return "lastIndexOf" + term.bytes();
  }

  private static Stream<Term> chained(Operator operator, Term term) {
    return term instanceof Term.Binary binary && binary.operator() == operator
        ? binary.operands().stream().flatMap(operand -> chained(operator, operand))
        : Stream.of(term);
  }

  private static String inAnyOrder(Operator operator, Stream<Term> operands) {
    return operator.name() + operands.map(Canonical::of).sorted().toList();
  }

  private static String call(String name, Term... operands) {
    return name + Stream.of(operands).map(Canonical::of).toList();
  }
}
