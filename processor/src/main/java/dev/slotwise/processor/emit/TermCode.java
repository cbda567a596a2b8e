package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;

/** Turns the terms of one member's expression into plain Java. */
final class TermCode implements Term.Visitor<Expression> {
  private static final String GUARDED =
      """
      try {
        return $1L;
      } catch (ArithmeticException | IllegalStateException e) {
        throw $2L($3S, $4S, e);
      }
      """;

  private static final String CANNOT_COMPUTE =
      """
      static IllegalStateException cannotCompute(String member, String expression, RuntimeException cause) {
        String reason = cause instanceof ArithmeticException ? "it overflows" : cause.getMessage();
        return new IllegalStateException(member + " cannot compute " + expression + ": " + reason, cause);
      }
      """;

  private final SlotRefs member;
  private final Arithmetic arithmetic;
  private boolean readMayFail;

  TermCode(SlotRefs member) {
    this.member = member;
    this.arithmetic = new Arithmetic(member.scope());
  }

  /** Returns the body of the getter of a derived value. */
  static CodeBlock derivation(SlotRefs refs) {
    Slot slot = refs.slot();
    TermCode terms = new TermCode(refs);
    CodeBlock value = terms.codeOf(Expressions.derivation(refs.owner(), slot).orElseThrow());
    return terms.returning(
        slot.kind() == Kind.BOOLEAN
            ? value
            : IntegerCodec.narrow(value, Primitive.LONG, slot.primitive()),
        slot.traits().derived().orElseThrow());
  }

  /** Returns the body of {@code hasName()}. */
  static CodeBlock condition(SlotRefs refs) {
    TermCode terms = new TermCode(refs);
    return terms.returning(
        terms.codeOf(Expressions.condition(refs.owner(), refs.slot()).orElseThrow()),
        refs.slot().traits().when().orElseThrow());
  }

  CodeBlock codeOf(Term term) {
    return term.accept(this).code();
  }

  /**
   * Returns statements that return a value, and name its {@code source} if the file is at fault.
   */
  CodeBlock returning(CodeBlock value, String source) {
    ClassScope scope = member.scope();
    return readMayFail || arithmetic.mayFail()
        ? scope.code(
            GUARDED, value, scope.helper(CANNOT_COMPUTE), member.title(), Escapes.printable(source))
        : CodeBlock.of("return $L;\n", value);
  }

  @Override
  public Expression literal(Term.Literal term) {
    String text = term.isHex() ? JdkTypes.hexLiteral(term.value()) : JdkTypes.literal(term.value());
    return Expression.of(CodeBlock.of("$L", text), text.endsWith("L"));
  }

  @Override
  public Expression truth(Term.Truth term) {
    return Expression.of(CodeBlock.of("$L", term.value()), false);
  }

  @Override
  public Expression unary(Term.Unary term) {
    return arithmetic.unary(term, term.operand().accept(this));
  }

  @Override
  public Expression binary(Term.Binary term) {
    return arithmetic.binary(term, term.left().accept(this), term.right().accept(this));
  }

  @Override
  public Expression choice(Term.Choice term) {
    return Expression.choice(
        term.condition().accept(this), term.then().accept(this), term.otherwise().accept(this));
  }

  @Override
  public Expression bounded(Term.Bounded term) {
    return arithmetic.within(term.operand().accept(this), term.min(), term.max(), term.what());
  }

  @Override
  public Expression read(Term.Read term) {
    return follow(term.path(), term.raw() ? PathReader.Reading.STORED : PathReader.Reading.VALUE);
  }

  @Override
  public Expression isConstant(Term.IsConstant term) {
    String test =
        new EnumHelpers(member.scope(), term.path().slot().enumeration(), Primitive.LONG)
            .tester(term.constant());
    return Expression.of(
        CodeBlock.of("$L($L)", test, follow(term.path(), PathReader.Reading.STORED).code()), false);
  }

  @Override
  public Expression isText(Term.IsText term) {
    CodeBlock text = follow(term.path(), PathReader.Reading.VALUE).code();
    return Expression.of(CodeBlock.of("$L.equals($L)", text, Escapes.quoted(term.text())), false);
  }

  @Override
  public Expression has(Term.Has term) {
    return follow(term.path(), PathReader.Reading.PRESENCE);
  }

  @Override
  public Expression digest(Term.Digest term) {
    readMayFail |= !(term.from() instanceof Term.Literal && term.to() instanceof Term.Literal);
    return Expression.of(
        new Digests(member).of(term, codeOf(term.from()), codeOf(term.to())), true);
  }

  private Expression follow(SlotPath path, PathReader.Reading reading) {
    PathReader reader = new PathReader(member.scope(), path, reading);
    readMayFail |= reader.mayFail();
    // The type checker has bounded every index that is no literal.
    return reader.call(
        path.steps().stream()
            .flatMap(step -> step.indexes().stream())
            .map(
                index ->
                    CodeBlock.of(index instanceof Term.Literal ? "$L" : "(int) $L", codeOf(index)))
            .toList());
  }

  @Override
  public Expression place(Term.Place term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Expression count(Term.Count term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Expression fact(Term.Fact term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Expression lastIndexOf(Term.LastIndexOf term) {
    throw new UnsupportedOperationException("TODO parts");
  }
}
