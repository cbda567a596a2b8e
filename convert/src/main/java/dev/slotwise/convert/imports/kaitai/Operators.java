package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Value.Bytes;
import dev.slotwise.convert.imports.kaitai.Value.BytesLiteral;
import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Member;
import dev.slotwise.convert.imports.kaitai.Value.Num;
import dev.slotwise.convert.imports.kaitai.Value.Padded;
import dev.slotwise.convert.imports.kaitai.Value.Real;
import dev.slotwise.convert.imports.kaitai.Value.TextLiteral;
import dev.slotwise.convert.imports.kaitai.Value.Truth;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.text.Phrases;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Kaitai's operators in terms of ours, with the types that each takes. */
final class Operators {
  private final Conversion conversion;
  private final Paths paths;
  private final SourceLine line;

  Operators(Conversion conversion, SourceLine line) {
    this.conversion = conversion;
    this.paths = new Paths(conversion, line);
    this.line = line;
  }

  Num number(Value value) {
    if (value instanceof Num number) {
      return number;
    }
    throw mismatch(value, "an integer");
  }

  Code truth(Value value) {
    if (value instanceof Truth truth) {
      return truth.code();
    }
    throw mismatch(value, "a boolean");
  }

  Num codeOf(Coded value) {
    return value
        .number()
        .orElseThrow(() -> new Obstacle(line, "reads the code of the element of a list"));
  }

  Obstacle mismatch(Value value, String wanted) {
    return value instanceof Real
        ? floats()
        : new Obstacle(line, "has " + value.kind() + " where only " + wanted + " can be converted");
  }

  Obstacle floats() {
    return new Obstacle(line, "calculates with floats, which expressions do not have");
  }

  Obstacle tooLong() {
    return new Obstacle(line, "is longer than an expression may be");
  }

  Value prefix(String operator, Value operand) {
    return operator.equals("not")
        ? new Truth(truth(operand).prefix("!"))
        : new Num(number(operand).code().prefix(operator), false);
  }

  Value infix(String operator, Value left, Value right) {
    return switch (operator) {
      case "and" -> new Truth(Code.all(List.of(truth(left), truth(right))));
      case "or" -> new Truth(Code.any(List.of(truth(left), truth(right))));
      case "==", "!=" -> new Truth(compare(operator, left, right));
      case "<", "<=", ">", ">=" ->
          new Truth(number(left).code().infix(operator, number(right).code()));
      default -> {
        requireNoText(left);
        yield calculate(operator, number(left), number(right));
      }
    };
  }

  Value choose(Code condition, Value then, Value otherwise) {
    requireNoText(then);
    if (then instanceof Truth truth) {
      return new Truth(condition.choose(truth.code(), truth(otherwise)));
    }
    if (then instanceof Coded one
        && otherwise instanceof Coded other
        && one.type().equals(other.type())) {
      Num code = number(choose(condition, codeOf(one), codeOf(other)));
      return new Coded(one.type(), Optional.of(code), Optional.empty(), false);
    }
    if (!(then instanceof Num || then instanceof Real)) {
      throw new Obstacle(line, "chooses " + then.kind() + " by a condition");
    }
    return Num.choice(condition, number(then), number(otherwise));
  }

  /** Takes {@code ==} or {@code !=}. */
  Code compare(String operator, Value left, Value right) {
    if (left instanceof TextLiteral
        || left instanceof BytesLiteral
        || (left instanceof Coded coded && coded.isConstant())) {
      return compareTo(operator, right, left);
    }
    return compareTo(operator, left, right);
  }

  private Code compareTo(String operator, Value left, Value right) {
    if (left instanceof Coded one
        && right instanceof Coded other
        && one.type().equals(other.type())) {
      return one.typed().isPresent() && !one.isConstant() && other.isConstant()
          ? Code.atom(one.typed().get()).infix(operator, Code.atom(other.typed().orElseThrow()))
          : codeOf(one).code().infix(operator, codeOf(other).code());
    }
    if (left instanceof Padded padded) {
      Code equal = holdsPadded(padded.whole(), right);
      return operator.equals("==") ? equal : equal.prefix("!");
    }
    if (left instanceof Bytes stored) {
      if (stored.run().isText() && right instanceof TextLiteral literal && isQuotable(literal)) {
        return Code.atom(stored.member().path()).infix(operator, quoted(literal));
      }
      Code equal = holds(stored, right);
      return operator.equals("==") ? equal : equal.prefix("!");
    }
    return left instanceof Truth truth
        ? truth.code().infix(operator, truth(right))
        : number(left).code().infix(operator, number(right).code());
  }

  /** Returns the test that raw bytes are just those of a constant. */
  private Code holds(Bytes stored, Value constant) {
    Member member = stored.member();
    Field field = member.field();
    List<Integer> wanted = bytesOf(constant, stored.run());
    Optional<Long> size =
        stored.run().before().isEmpty()
            ? conversion.sizes.constant(field.size, field.owner)
            : Optional.empty();
    if (size.isPresent() && size.get() != wanted.size()) {
      return Code.atom("false");
    }
    List<Code> tests = new ArrayList<>();
    if (size.isEmpty()) {
      tests.add(Code.call("size", member.path()).infix("==", Code.of(wanted.size())));
    }
    if (constant instanceof TextLiteral literal
        && isQuotable(literal)
        && member.choice().data() instanceof Data.Text
        && !field.isRepeated) {
      String text = conversion.naming.textOf(field, conversion.naming.of(field, member.choice()));
      tests.add(Code.atom(member.owner().pathTo(text)).infix("==", quoted(literal)));
    } else {
      tests.addAll(testsOfBytes(member, wanted));
    }
    return Code.all(tests);
  }

  private Code holdsPadded(Bytes stored, Value constant) {
    Field field = stored.member().field();
    int filler = field.node.need("pad-right").oneByte();
    List<Integer> wanted = new ArrayList<>(bytesOf(constant, stored.run()));
    long size =
        conversion
            .sizes
            .constant(field.size, field.owner)
            .filter(known -> known <= Limits.EXPRESSION_LENGTH)
            .orElseThrow(
                () ->
                    new Obstacle(
                        line,
                        "compares "
                            + field.shownName()
                            + ", whose padding has no small, constant end"));
    if (wanted.size() > size || (!wanted.isEmpty() && wanted.get(wanted.size() - 1) == filler)) {
      return Code.atom("false");
    }
    wanted.addAll(Collections.nCopies((int) size - wanted.size(), filler));
    return Code.all(testsOfBytes(stored.member(), wanted));
  }

  private List<Code> testsOfBytes(Member member, List<Integer> wanted) {
    if (wanted.size() > Limits.EXPRESSION_LENGTH) {
      throw tooLong();
    }
    return IntStream.range(0, wanted.size())
        .mapToObj(
            i ->
                paths
                    .byteAt(member, Code.of(i))
                    .code()
                    .infix("==", Code.atom(Phrases.hex(wanted.get(i)))))
        .toList();
  }

  private List<Integer> bytesOf(Value constant, Run run) {
    if (constant instanceof BytesLiteral literal && run.charset().isEmpty()) {
      return literal.bytes();
    }
    if (constant instanceof TextLiteral literal && run.hidesText()) {
      Charset charset = run.charset().orElseThrow();
      if (charset.canEncode() && charset.newEncoder().canEncode(literal.text())) {
        return ByteLists.of(literal.text().getBytes(charset));
      }
    }
    throw new Obstacle(line, "compares text or bytes with what is no constant that they can hold");
  }

  private static boolean isQuotable(TextLiteral literal) {
    return literal.text().chars().noneMatch(letter -> letter == 0 || letter == CharTable.NONE);
  }

  private static Code quoted(TextLiteral literal) {
    return Code.atom("'" + literal.text().replace("\\", "\\\\").replace("'", "\\'") + "'");
  }

  private void requireNoText(Value value) {
    if (value instanceof TextLiteral
        || (value instanceof Bytes stored && stored.run().charset().isPresent())) {
      throw new Obstacle(line, "makes new text, which expressions cannot");
    }
  }

  private static Num calculate(String operator, Num left, Num right) {
    Code plain = left.code().infix(operator, right.code());
    boolean bothNatural = left.natural() && right.natural();
    boolean anyUnsigned = left.isUnsignedLong() || right.isUnsignedLong();
    return switch (operator) {
      case "-" -> new Num(plain, false);
      case "&" -> new Num(plain, left.natural() || right.natural(), anyUnsigned);
      case "|", "^" -> new Num(plain, bothNatural, anyUnsigned);
      case "<<" -> new Num(plain, left.natural());
      case ">>" -> new Num(plain, left.natural(), left.isUnsignedLong());
      case "%" -> new Num(bothNatural ? plain : modulo(left.code(), right.code()), right.natural());
      case "/" ->
          new Num(bothNatural ? plain : roundedDown(left.code(), right.code()), bothNatural);
      default -> new Num(plain, bothNatural);
    };
  }

  /** Kaitai's remainder has the sign of the divisor, and ours that of the dividend. */
  private static Code modulo(Code left, Code right) {
    return powerOfTwo(right)
        .map(power -> left.infix("&", Code.of(power - 1)))
        .orElseGet(() -> left.infix("%", right).infix("+", right).infix("%", right));
  }

  /** Kaitai's quotient is rounded down, and ours towards zero. */
  private static Code roundedDown(Code left, Code right) {
    return powerOfTwo(right)
        .map(power -> left.infix(">>", Code.of(Long.numberOfTrailingZeros(power))))
        .orElseGet(() -> left.infix("-", modulo(left, right)).infix("/", right));
  }

  private static Optional<Long> powerOfTwo(Code code) {
    return Optional.of(code.text())
        .filter(text -> text.matches("\\d{1,18}|0x\\p{XDigit}{1,15}"))
        .map(Long::decode)
        .filter(number -> Long.bitCount(number) == 1);
  }
}
