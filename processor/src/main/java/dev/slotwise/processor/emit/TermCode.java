package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Turns the terms of one member's expression into plain Java. */
final class TermCode implements Term.Visitor<Expression> {
  /** As many whole words as fit a line, or else one word. */
  private static final Pattern PIECE = Pattern.compile(".{1,76}\\z|.{0,75} |[^ ]+", Pattern.DOTALL);

  private static final String GUARDED =
      """
      try {
        return $1L;
      } catch (ArithmeticException | IllegalStateException e) {
        throw $2L($3S, $4L, e);
      }
      """;

  private static final String CANNOT_COMPUTE =
      """
      static IllegalStateException cannotCompute(String member, String expression, RuntimeException cause) {
        String reason = cause instanceof ArithmeticException ? "it overflows" : cause.getMessage();
        return new IllegalStateException(member + " cannot compute " + expression + ": " + reason, cause);
      }
      """;

  /** How much is known of a part's own place where one of its expressions is worked out. */
  enum Stage {
    /** Nothing, so {@code rest()} has to find the start. */
    UNPLACED,
    /** The variables of {@link PartPlace#declareStart} are there. */
    PLACED,
    /** The variable {@code places} of its list is there. */
    IN_LIST
  }

  private final ClassScope scope;

  /** Whose expression it is; empty for that of the layout's byte order. */
  private final Optional<SlotRefs> member;

  private final Stage stage;
  private final Arithmetic arithmetic;
  private final Locals locals = new Locals();
  private boolean readMayFail;

  TermCode(SlotRefs member) {
    this(member, Stage.UNPLACED);
  }

  TermCode(SlotRefs member, Stage stage) {
    this(member.scope(), Optional.of(member), stage);
  }

  private TermCode(ClassScope scope, Optional<SlotRefs> member, Stage stage) {
    this.scope = scope;
    this.member = member;
    this.stage = stage;
    this.arithmetic = new Arithmetic(scope);
  }

  /** Returns the call that works out a layout's {@code bigEndianWhen}. */
  static CodeBlock isBigEndian(ClassScope scope) {
    Supplier<MethodSpec.Builder> definition =
        () -> {
          TermCode terms = new TermCode(scope, Optional.empty(), Stage.UNPLACED);
          CodeBlock test = terms.codeOf(Expressions.bigEndianWhen(scope.layout()).orElseThrow());
          return MethodSpec.methodBuilder("isBigEndian")
              .returns(boolean.class)
              .addCode(terms.returning(test, scope.layout().bigEndianWhen().orElseThrow()));
        };
    return CodeBlock.of("$L()", scope.helperNamed("isBigEndian", "isBigEndian", definition));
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
    return mayFail()
        ? scope.code(
            GUARDED,
            value,
            scope.helper(CANNOT_COMPUTE),
            member.map(SlotRefs::title).orElse(scope.title()),
            quoted(source))
        : CodeBlock.of("return $L;\n", value);
  }

  /** Returns a long expression as a sum of literals, since a line cannot break inside one. */
  private static CodeBlock quoted(String source) {
    return PIECE
        .matcher(Escapes.printable(source))
        .results()
        .map(piece -> CodeBlock.of("$S", piece.group()))
        .collect(CodeBlock.joining(" + "));
  }

  /** Returns the number that an element of a {@code @Part} states. */
  CodeBlock computed(Term term, String element, Optional<String> source) {
    Expression value = term.accept(this);
    return guarded(
        value.code(),
        value.isLong() ? TypeName.LONG : TypeName.INT,
        element + "Of",
        source.orElseThrow());
  }

  /** Returns a value as it is, or if the file can be at fault, through a helper that says so. */
  CodeBlock guarded(CodeBlock value, TypeName type, String verb, String source) {
    return mayFail() ? inHelper(value, type, verb, source) : value;
  }

  CodeBlock inHelper(CodeBlock value, TypeName type, String verb, String source) {
    return locals.helper(
        scope, member.orElseThrow().named(verb), type, returning(value, source), new Locals());
  }

  /** Returns the same for the terms within a helper, which has variables of its own. */
  TermCode forHelper() {
    return new TermCode(scope, member, stage);
  }

  ClassScope scope() {
    return scope;
  }

  Locals locals() {
    return locals;
  }

  /** Returns whether a path starts at an earlier element of the list that is being walked. */
  boolean isOwnElement(SlotPath path) {
    return stage == Stage.IN_LIST && member.orElseThrow().partTerms().isOwnElement(path);
  }

  private boolean mayFail() {
    return readMayFail || arithmetic.mayFail();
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
        new EnumHelpers(scope, term.path().slot().enumeration(), Primitive.LONG)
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
    readMayFail |=
        scope.hasParts()
            || !(term.from() instanceof Term.Literal && term.to() instanceof Term.Literal);
    return Expression.of(
        new Digests(member.orElseThrow(), locals).of(term, codeOf(term.from()), codeOf(term.to())),
        true);
  }

  private Expression follow(SlotPath path, PathReader.Reading reading) {
    PathReader reader = new PathReader(scope, path, reading);
    if (!reader.canFollow()) {
      readMayFail |= path.steps().size() > 1 || !path.slot().isGiven();
      return new PartPath(this, path).read(reading);
    }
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
    Expression found = inStorage(term.measure(), term.path());
    return term.measure() == Term.Place.Measure.SIZE ? found : inFile(found.code());
  }

  /** Returns a size, or a position that is counted from the start of the storage. */
  Expression inStorage(Term.Place.Measure measure, SlotPath path) {
    readMayFail = true;
    return new PartPath(this, path).place(measure);
  }

  @Override
  public Expression count(Term.Count term) {
    readMayFail = true;
    return new PartPath(this, term.path()).count();
  }

  @Override
  public Expression fact(Term.Fact term) {
    return switch (term) {
      case START -> inFile(CodeBlock.of("offset"));
      case FILE_SIZE -> inFile(CodeBlock.of("fileEnd"));
      case PART_START -> inFile(partStart());
      case REST -> rest();
      case INDEX -> Spot.number(locals.useInt("index"));
    };
  }

  private CodeBlock partStart() {
    SlotRefs part = member.orElseThrow();
    return switch (stage) {
      case UNPLACED -> new PartPlace(part).start();
      case PLACED -> locals.useInt("start");
      case IN_LIST -> CodeBlock.of("$L.start", new ListPlaces(part).variable(locals));
    };
  }

  private Expression rest() {
    SlotRefs part = member.orElseThrow();
    return switch (stage) {
      case UNPLACED -> Spot.number(new PartPlace(part).rest());
      case PLACED -> minus(new PartPlace(part).limit(locals), partStart());
      case IN_LIST ->
          minus(CodeBlock.of("$L.limit", new ListPlaces(part).variable(locals)), partStart());
    };
  }

  private static Expression inFile(CodeBlock position) {
    return minus(position, CodeBlock.of("fileStart"));
  }

  private static Expression minus(CodeBlock position, CodeBlock earlier) {
    return Expression.infix(Spot.number(position), Operator.MINUS, Spot.number(earlier));
  }

  @Override
  public Expression lastIndexOf(Term.LastIndexOf term) {
    return Spot.number(new PartHelpers(scope).lastIndexOf(term.bytes()));
  }
}
