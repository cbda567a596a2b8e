package dev.slotwise.schema.expr;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Turns syntax into a term, and refuses any name or type that is wrong. */
final class TypeChecker {
  private final Scope scope;
  private final boolean inChecksum;
  private final PathChecker paths;

  TypeChecker(Scope scope) {
    this.scope = scope;
    this.inChecksum = scope.inChecksum();
    this.paths = new PathChecker(scope, false);
  }

  Term truth(Syntax syntax) {
    Term term = any(syntax);
    if (!term.isTruth()) {
      throw new ExpressionException(
          syntax.start(), "has a number where true or false is needed", "Compare it, as in != 0.");
    }
    return term;
  }

  /** Returns a number to calculate with. */
  Term number(Syntax syntax) {
    return signed(bits(syntax));
  }

  /**
   * Returns an index or an offset. Its arithmetic never wraps, or it might pick the wrong bytes.
   */
  Term place(Syntax syntax) {
    return new TypeChecker(scope.wrapping(false)).number(syntax);
  }

  /** Returns a number, which may be an unsigned one of 64 bits. */
  private Term bits(Syntax syntax) {
    return requireNumber(any(syntax), syntax);
  }

  private Term any(Syntax syntax) {
    return switch (syntax.form()) {
      case NUMBER -> Literals.number(syntax);
      case TEXT ->
          throw syntax.wrong(
              "has text where a number is needed", "Compare it with a text slot, with == or !=.");
      case NAME ->
          syntax.text().equals("true") || syntax.text().equals("false")
              ? new Term.Truth(syntax.text().equals("true"))
              : read(syntax);
      case MEMBER, INDEX -> read(syntax);
      case CALL ->
          PathChecker.isPath(syntax)
              ? read(syntax)
              : new Functions(scope, this, paths).call(syntax);
      case PREFIX -> prefix(syntax);
      case INFIX -> infix(syntax, Operator.infix(syntax.text()).orElseThrow());
      case CHOICE -> {
        Term condition = truth(syntax.operand(0));
        Term then = any(syntax.operand(1));
        yield new Term.Choice(condition, then, like(then, syntax.operand(2)));
      }
    };
  }

  private Term read(Syntax syntax) {
    PathChecker.Found found = paths.element(syntax);
    Slot slot = found.path().slot();
    if (found.raw() && slot.isNumberInText()) {
      throw syntax.wrong(
          "reads the characters of " + slot.name(),
          "Write " + slot.name() + ", which is their number.");
    }
    String remedy =
        switch (slot.kind()) {
          case INTEGER, BOOLEAN, SCALED, TIME, DOS_TIME, FLAGS -> "";
          case ENUM -> "Compare it with a constant, or write " + slot.name() + "Code.";
          case TEXT -> "Compare it with text in single quotes.";
          case LAYOUT -> "Name one of its slots after a dot.";
          case FLOAT, BYTES, UUID -> "Read its bytes through an @Overlay that returns an integer.";
        };
    if (!remedy.isEmpty() && !found.raw()) {
      throw syntax.wrong("reads " + slot.name() + ", which is no integer or boolean", remedy);
    }
    return new Term.Read(found.path(), found.raw());
  }

  /** Returns a number that a Java type can hold, or else an error of the file. */
  Term within(Primitive javaType, Syntax syntax, String what) {
    IntegerWidth type = new IntegerWidth(javaType.bits(), true);
    return type.fillsLong()
        ? number(syntax)
        : new Term.Bounded(number(syntax), type.min(), type.max(), what);
  }

  /**
   * Returns the code for a member of an enum type: that of a constant, or of another such member.
   */
  Term code(Slot wanted, Syntax syntax) {
    if (syntax.form() == Syntax.Form.CHOICE) {
      return new Term.Choice(
          truth(syntax.operand(0)),
          code(wanted, syntax.operand(1)),
          code(wanted, syntax.operand(2)));
    }
    if (syntax.form() == Syntax.Form.NAME && !paths.knows(syntax.text())) {
      return new Term.Literal(constant(wanted, syntax).firstCode(), false);
    }
    QualifiedName type = wanted.enumeration().name();
    return Optional.of(syntax)
        .filter(PathChecker::isPath)
        .map(paths::element)
        .filter(found -> !found.raw() && found.path().slot().kind() == Kind.ENUM)
        .filter(found -> found.path().slot().enumeration().name().equals(type))
        .map(found -> new Term.Read(found.path(), true))
        .orElseThrow(
            () ->
                syntax.wrong(
                    "has another value where a " + type.localName() + " is needed",
                    "Name one of its constants, or a member of that type."));
  }

  private Term prefix(Syntax syntax) {
    Syntax operand = syntax.operand(0);
    return switch (syntax.text()) {
      case "!" -> new Term.Unary(Operator.NOT, truth(operand), inChecksum);
      case "~" -> new Term.Unary(Operator.COMPLEMENT, bits(operand), inChecksum);
      case "-" -> negated(number(operand));
      default -> number(operand);
    };
  }

  private Term negated(Term operand) {
    return operand instanceof Term.Literal literal && literal.value() != Long.MIN_VALUE
        ? new Term.Literal(-literal.value(), false)
        : new Term.Unary(Operator.NEGATE, operand, inChecksum);
  }

  private Term infix(Syntax syntax, Operator operator) {
    Syntax left = syntax.operand(0);
    Syntax right = syntax.operand(1);
    return switch (operator) {
      case OR, AND -> new Term.Binary(operator, truth(left), truth(right), inChecksum);
      case EQUAL, NOT_EQUAL ->
          matching(left, right)
              .or(() -> matching(right, left))
              .map(
                  test ->
                      operator == Operator.EQUAL
                          ? test
                          : new Term.Unary(Operator.NOT, test, inChecksum))
              .orElseGet(() -> alike(operator, left, right));
      case BIT_OR, XOR, BIT_AND -> bitwise(operator, left, right);
      case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> {
        Term shifted = bits(left);
        yield new Term.Binary(
            isUnsigned(shifted) ? Operator.SHIFT_RIGHT_UNSIGNED : operator,
            shifted,
            distance(right),
            inChecksum);
      }
      case SHIFT_LEFT -> new Term.Binary(operator, number(left), distance(right), inChecksum);
      default -> arithmetic(operator, number(left), right);
    };
  }

  /** Returns how far to shift. In a checksum, only its lowest six bits count, as in Java. */
  private Term distance(Syntax syntax) {
    Term distance = number(syntax);
    if (!inChecksum
        && distance instanceof Term.Literal literal
        && (literal.value() < 0 || literal.value() >= Long.SIZE)) {
      throw new ExpressionException(
          syntax.start(),
          "shifts by " + literal.value(),
          "Shift by 0 to 63: every number is a long.");
    }
    return distance;
  }

  private Term arithmetic(Operator operator, Term left, Syntax syntax) {
    Term right = number(syntax);
    if ((operator == Operator.DIVIDE || operator == Operator.REMAINDER)
        && right instanceof Term.Literal literal
        && literal.value() == 0) {
      throw syntax.wrong("divides by zero", "Divide by another number.");
    }
    return new Term.Binary(operator, left, right, inChecksum);
  }

  private Term bitwise(Operator operator, Syntax left, Syntax right) {
    Term first = any(left);
    boolean compares =
        right.form() == Syntax.Form.INFIX && Operator.infix(right.text()).orElseThrow().compares();
    if (compares && !first.isTruth()) {
      throw right.wrong(
          "compares before it applies " + operator.symbol() + ", as Java does",
          "Add parentheses, as in (a " + operator.symbol() + " 1) " + right.text() + " 1.");
    }
    return new Term.Binary(operator, first, like(first, right), inChecksum);
  }

  private Term alike(Operator operator, Syntax left, Syntax right) {
    Term first = any(left);
    return new Term.Binary(operator, first, like(first, right), inChecksum);
  }

  private Term like(Term other, Syntax syntax) {
    return other.isTruth() ? truth(syntax) : bits(syntax);
  }

  /** Returns the test of a text slot against text, or of an enum slot against a bare constant. */
  private Optional<Term> matching(Syntax slot, Syntax value) {
    boolean isKnownPath =
        PathChecker.isPath(slot) && (slot.form() != Syntax.Form.NAME || paths.knows(slot.text()));
    boolean isQualified =
        value.form() == Syntax.Form.MEMBER
            && value.operand(0).form() == Syntax.Form.NAME
            && !paths.knows(value.operand(0).text());
    if (!isKnownPath
        || !(value.form() == Syntax.Form.TEXT || value.form() == Syntax.Form.NAME || isQualified)) {
      return Optional.empty();
    }
    // The indexes are left for later. Checking them twice at each level takes exponential time.
    PathChecker.Found found = new PathChecker(scope, true).element(slot);
    Slot held = found.path().slot();
    if (isQualified && held.kind() == Kind.ENUM && !found.raw()) {
      throw value
          .operand(0)
          .wrong(
              "names the enum of a constant", "Write just " + constant(held, value).name() + ".");
    }
    if (value.form() == Syntax.Form.TEXT && held.kind() == Kind.TEXT) {
      return Optional.of(new Term.IsText(paths.element(slot).path(), Literals.text(value)));
    }
    if (value.form() == Syntax.Form.NAME && held.kind() == Kind.ENUM && !found.raw()) {
      return Optional.of(new Term.IsConstant(paths.element(slot).path(), constant(held, value)));
    }
    return Optional.empty();
  }

  private Enumeration.Constant constant(Slot slot, Syntax name) {
    List<Enumeration.Constant> constants = slot.enumeration().constants();
    List<String> names = constants.stream().map(Enumeration.Constant::name).toList();
    if (!names.contains(name.text())) {
      throw name.wrong(
          "names %s, which is no constant of %s"
              .formatted(name.text(), slot.enumeration().name().localName()),
          paths.knows(name.text())
              ? "Compare numbers instead: that of " + slot.name() + " is " + slot.codeName() + "."
              : Suggestions.nearest(name.text(), names)
                  .map(near -> "Did you mean " + near + "?")
                  .orElse("Declare it."));
    }
    return constants.get(names.indexOf(name.text()));
  }

  private static Term requireNumber(Term term, Syntax syntax) {
    if (term.isTruth()) {
      throw new ExpressionException(
          syntax.start(),
          "has true or false where a number is needed",
          "Choose a number by it, as in ? 1 : 0.");
    }
    return term;
  }

  /** An unsigned number of 2^63 or more would pass for a negative one. */
  private Term signed(Term term) {
    return isUnsigned(term) && !inChecksum
        ? new Term.Bounded(term, 0, Long.MAX_VALUE, "an unsigned number in arithmetic")
        : term;
  }

  private static boolean isUnsigned(Term term) {
    if (term instanceof Term.Read read) {
      Slot slot = read.path().slot();
      return !term.isTruth() && slot.holdsUnsignedLong(read.raw());
    }
    if (term instanceof Term.Binary binary) {
      return switch (binary.operator()) {
        case BIT_OR, XOR, BIT_AND -> isUnsigned(binary.left()) || isUnsigned(binary.right());
        case SHIFT_RIGHT_UNSIGNED -> isUnsigned(binary.left());
        default -> false;
      };
    }
    return term instanceof Term.Unary unary
        ? unary.operator() == Operator.COMPLEMENT && isUnsigned(unary.operand())
        : term instanceof Term.Choice choice
            && (isUnsigned(choice.then()) || isUnsigned(choice.otherwise()));
  }
}
