package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.expr.Operator;
import java.math.BigInteger;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Spells an operator so that the target gets Java's answer wherever that is no error of the file. A
 * narrow target shifts and masks only 32 bits, and may round a negative quotient down, so there
 * wider or negative operands are taken apart.
 *
 * @param shortened may replace an operand by a name for it
 */
record WideArithmetic(Dialect dialect, UnaryOperator<Spelled> shortened) {
  /** The bits that a narrow target can shift or mask without meeting its sign. */
  private static final int PIECE = 30;

  Spelled apply(Operator operator, Spelled first, Spelled second) {
    Spelled left = shortened.apply(first);
    Spelled right = shortened.apply(second);
    requireSameSigns(operator, left, right);
    return switch (operator) {
      case PLUS ->
          left.is(0) ? right : right.is(0) ? left : exact("+", left, right, BigInteger::add);
      case MINUS -> right.is(0) ? left : exact("-", left, right, BigInteger::subtract);
      case TIMES -> right.is(1) ? left : exact("*", left, right, BigInteger::multiply);
      case DIVIDE -> quotient(left, right);
      case REMAINDER -> remainder(left, right);
      case SHIFT_LEFT -> apply(Operator.TIMES, left, powerOfTwo(right));
      case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> shiftedRight(left, right);
      case BIT_AND, BIT_OR, XOR -> bitwise(operator, left, right);
      case MIN -> Arithmetic.extreme("<", left, right, BigInteger::min);
      case MAX -> Arithmetic.extreme(">", left, right, BigInteger::max);
      case ALIGN ->
          apply(
              Operator.PLUS,
              left,
              modulo(apply(Operator.MINUS, right, modulo(left, right)), right));
      case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
          new Arithmetic(dialect).comparison(operator, left, right);
      case OR, AND, NOT, NEGATE, COMPLEMENT ->
          throw new IllegalArgumentException(operator + " gives no number from two");
    };
  }

  /** From 2^63 on, an unsigned number has the bits of a negative one in Java, but not elsewhere. */
  private void requireSameSigns(Operator operator, Spelled left, Spelled right) {
    boolean isHuge = !left.liesIn(Spelled.LONG) || !right.liesIn(Spelled.LONG);
    boolean shiftsInZeros = operator == Operator.SHIFT_RIGHT_UNSIGNED;
    boolean isSafe =
        operator == Operator.BIT_AND
            ? left.liesIn(Spelled.COUNT) || right.liesIn(Spelled.COUNT)
            : operator.compares()
                ? !left.mayBeNegative() && !right.mayBeNegative()
                : shiftsInZeros && !isNarrow();
    if ((isHuge && !isSafe) || (shiftsInZeros && left.mayBeNegative())) {
      throw new LeftOut("it works on the highest of 64 bits");
    }
  }

  private Spelled exact(
      String symbol, Spelled left, Spelled right, BinaryOperator<BigInteger> work) {
    Bounds bounds = Arithmetic.corners(left, right, work);
    boolean widens =
        left.liesIn(Spelled.INT)
            && right.liesIn(Spelled.INT)
            && !(Spelled.INT.contains(bounds.min()) && Spelled.INT.contains(bounds.max()));
    Spelled wide =
        widens ? new Spelled(dialect.widened(left.text()), left.bounds(), left.depth()) : left;
    return folded(Spelled.of(bounds, "%s " + symbol + " %s", wide, right).within(Spelled.LONG));
  }

  private Spelled quotient(Spelled left, Spelled right) {
    if (isNarrow() && right.mayBeNegative()) {
      return signedLike(right, quotient(left, sizeOf(right)));
    }
    if (isNarrow() && left.mayBeNegative()) {
      return signedLike(left, quotient(sizeOf(left), right));
    }
    return divided(left, right);
  }

  /** Takes a quotient that needs no rounding, or that the target rounds towards zero. */
  private Spelled divided(Spelled left, Spelled right) {
    BigInteger most = left.min().abs().max(left.max());
    Bounds bounds =
        right.min().signum() > 0
            ? Arithmetic.corners(left, right, BigInteger::divide)
            : new Bounds(
                left.mayBeNegative() || right.mayBeNegative() ? most.negate() : BigInteger.ZERO,
                most);
    return right.is(1) ? left : folded(Spelled.of(bounds, "%s / %s", left, right));
  }

  private Spelled remainder(Spelled left, Spelled right) {
    return signedLike(left, modulo(sizeOf(left), sizeOf(right)));
  }

  /** Kaitai's is never negative. ImHex's has the sign of the left side, which align allows for. */
  private Spelled modulo(Spelled left, Spelled right) {
    if (left.isConstant() && right.isConstant() && right.min().signum() > 0) {
      return literal(left.min().mod(right.min()).longValueExact());
    }
    BigInteger most = right.max().subtract(BigInteger.ONE).max(BigInteger.ZERO);
    return Spelled.of(new Bounds(BigInteger.ZERO, most), "%s %% %s", shortened.apply(left), right);
  }

  private Spelled sizeOf(Spelled number) {
    return shortened.apply(signedLike(number, number).within(Spelled.PLACE));
  }

  /** Returns a number, negated if another one is negative. */
  private Spelled signedLike(Spelled model, Spelled unsigned) {
    if (!model.mayBeNegative()) {
      return unsigned;
    }
    Spelled number = shortened.apply(unsigned);
    Spelled negated = apply(Operator.MINUS, literal(0), number);
    Bounds either = new Bounds(negated.min().min(number.min()), negated.max().max(number.max()));
    return Spelled.of(either, "%s < 0 ? %s : %s", model, negated, number);
  }

  private Spelled shiftedRight(Spelled left, Spelled right) {
    if (!isNarrow() || (left.liesIn(Spelled.COUNT) && isSmall(right))) {
      return folded(
          Spelled.of(
              Arithmetic.corners(left, distance(right), (a, b) -> a.shiftRight(b.intValue())),
              "%s >> %s",
              left,
              right));
    }
    Spelled divisor = shortened.apply(powerOfTwo(right));
    Spelled even = left.mayBeNegative() ? apply(Operator.MINUS, left, modulo(left, divisor)) : left;
    return divided(shortened.apply(even), divisor);
  }

  private Spelled powerOfTwo(Spelled exponent) {
    Spelled bits = distance(exponent);
    if (bits.is(Long.SIZE - 1)) {
      throw new LeftOut("it works on the highest of 64 bits");
    }
    if (!isNarrow() || isSmall(bits) || bits.isConstant()) {
      Bounds bounds = Arithmetic.corners(literal(1), bits, (a, b) -> a.shiftLeft(b.intValue()));
      return folded(Spelled.of(bounds, "1 << %s", bits).within(Spelled.LONG));
    }
    // The three exponents add up to the whole one, and none is above 21.
    return IntStream.range(0, 3)
        .mapToObj(i -> divided(apply(Operator.PLUS, bits, literal(i)), literal(3)))
        .map(this::powerOfTwo)
        .reduce((one, other) -> apply(Operator.TIMES, one, other))
        .orElseThrow();
  }

  private Spelled bitwise(Operator operator, Spelled left, Spelled right) {
    boolean isMasked =
        operator == Operator.BIT_AND && (left.liesIn(Spelled.COUNT) || right.liesIn(Spelled.COUNT));
    Spelled direct = Arithmetic.bitwise(operator, left, right);
    if (left.liesIn(Spelled.INT) && right.liesIn(Spelled.INT)) {
      return direct.within(Spelled.INT);
    }
    if (isMasked || !isNarrow()) {
      return direct.within(Spelled.LONG);
    }
    Spelled bits = literal(PIECE);
    Spelled unit = literal(1L << PIECE);
    Spelled high = apply(operator, shiftedRight(left, bits), shiftedRight(right, bits));
    Spelled low = apply(operator, modulo(left, unit), modulo(right, unit));
    return apply(Operator.PLUS, apply(Operator.TIMES, high, unit), low);
  }

  /** A shift by less than 0 or more than 63 is an error of the file. */
  private static Spelled distance(Spelled bits) {
    return bits.within(new Bounds(BigInteger.ZERO, BigInteger.valueOf(Long.SIZE - 1)));
  }

  private static boolean isSmall(Spelled bits) {
    return bits.max().compareTo(BigInteger.valueOf(PIECE)) <= 0;
  }

  private boolean isNarrow() {
    return dialect.bits() <= Long.SIZE;
  }

  private Spelled folded(Spelled number) {
    return number.isConstant() ? literal(number.min().longValue()) : number;
  }

  private Spelled literal(long value) {
    return Spelled.literal(value, dialect);
  }
}
