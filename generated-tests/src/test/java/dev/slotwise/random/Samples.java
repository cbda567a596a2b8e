package dev.slotwise.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values to write to a leaf: any that its setter's Java type can carry, valid or not. */
public final class Samples {
  /** Letters of 1 to 4 bytes, the pads, units that hold a pad's byte, and half a surrogate pair. */
  private static final List<String> LETTERS =
      List.of("A", "z", "7", " ", "\0", "é", "€", "\u0100", "\u2020", "\uD83C\uDFDB", "\uD83C");

  private static final BigDecimal HALF = new BigDecimal("0.5");

  private Samples() {}

  static List<Value> of(Leaf leaf, Dice dice) {
    return of(leaf.encoding(), dice);
  }

  public static List<Value> of(Encoding encoding, Dice dice) {
    return draw(encoding, dice).distinct().toList();
  }

  /** Returns what is worth storing through {@code nameCode} or {@code nameRaw}. */
  static List<Value> stored(Encoding encoding, Dice dice) {
    if (encoding.coding().isText()) {
      return Stream.generate(() -> spelt(encoding, dice)).limit(8).toList();
    }
    Encoding raw = encoding.stored().orElseThrow();
    Stream<BigInteger> telling =
        encoding.kind() instanceof Kind.Choice choice
            ? choice.constants().stream()
                .flatMap(constant -> constant.codes().stream())
                .flatMap(Range::edges)
            : tellingBits(encoding, dice).stream().map(BigInteger::valueOf);
    return Stream.concat(
            telling.filter(raw.range()::contains).map(Value.Whole::new), draw(raw, dice))
        .distinct()
        .toList();
  }

  private static List<Long> tellingBits(Encoding encoding, Dice dice) {
    long leapDay = 0x285D_0000L;
    return switch (encoding.coding()) {
      case SIGN_MAGNITUDE -> List.of(1L << (encoding.cell().width() - 1));
      case BCD -> List.of(0x09L, 0x0AL, 0x99L, 0xA0L);
      case SEVEN_BITS -> List.of(0x7FL, 0x80L, 0x8000L);
      case HALF_FLOAT -> List.of(0x8000L, 0x03FFL, 0x7BFFL, 0x7C00L, 0x7C01L, 0xFC00L);
      // The 29th of February in 2000 and in 2100, then an hour, a minute and a second too many.
      case DOS_TIME ->
          List.of(
              leapDay + dice.between(0, 0xFFFF),
              0xF05D_0000L,
              leapDay + 24 * 2048,
              leapDay + 60 * 32,
              leapDay + 30);
      case PLAIN, SWAPPED_WORDS, OCTAL_TEXT, DECIMAL_TEXT -> List.of();
    };
  }

  /** Returns spaces, digits and terminators, now and then with one wrong byte. */
  private static Value spelt(Encoding encoding, Dice dice) {
    int size = encoding.cell().size();
    int start = dice.oneIn(3) ? dice.between(0, size) : 0;
    int end = dice.between(start, size);
    int highest = encoding.coding() == Coding.OCTAL_TEXT ? 7 : 9;
    byte[] text = new byte[size];
    for (int i = 0; i < size; i++) {
      int digit = '0' + (dice.oneIn(3) ? 0 : dice.between(0, highest));
      text[i] = (byte) (i < start ? ' ' : i < end ? digit : dice.oneIn(2) ? 0 : ' ');
    }
    if (dice.oneIn(4)) {
      text[dice.between(0, size - 1)] =
          dice.pick(List.of(0, 0x20, 0x2D, 0x2F, 0x38, 0x3A, 0xB1)).byteValue();
    }
    return new Value.Raw(HexFormat.of().formatHex(text));
  }

  private static Stream<Value> draw(Encoding encoding, Dice dice) {
    Kind kind = encoding.kind();
    int size = encoding.cell().size();
    if (kind instanceof Kind.Whole whole) {
      Range carried =
          encoding.isUnsignedLong() ? encoding.range() : Range.ofBits(whole.javaBits(), true);
      return Stream.concat(
              steps(encoding, BigDecimal::toBigInteger, dice),
              Stream.of(carried.first(), carried.last(), dice.within(carried)))
          .filter(carried::contains)
          .map(Value.Whole::new);
    }
    if (kind instanceof Kind.Real real) {
      return reals(encoding, real, dice);
    }
    if (kind instanceof Kind.Scaled scaled) {
      return scaled(encoding, scaled, dice).map(Kind.Real.DOUBLE::valueOf);
    }
    if (kind instanceof Kind.Time time) {
      return instants(encoding, time, dice).map(Value.Moment::new);
    }
    if (kind instanceof Kind.DosTime) {
      return dosTimes(dice).map(Value.LocalMoment::new);
    }
    if (kind instanceof Kind.Choice choice) {
      return choice.constants().stream().map(constant -> new Value.Named(constant.name()));
    }
    if (kind instanceof Kind.Flags flags) {
      List<String> names = flags.constants().stream().map(Kind.Constant::name).toList();
      return IntStream.rangeClosed(0, names.size())
          .mapToObj(count -> new Value.Flags(Set.copyOf(dice.shuffled(names).subList(0, count))));
    }
    if (kind instanceof Kind.Id) {
      ByteBuffer noise = ByteBuffer.wrap(dice.bytes(size));
      return Stream.of(new Value.Id(new UUID(noise.getLong(), noise.getLong())));
    }
    if (kind instanceof Kind.Text text) {
      return texts(text, size / Math.max(1, text.padUnit().length), dice).map(Value.Text::new);
    }
    if (kind instanceof Kind.Raw) {
      return Stream.of(size, size - 1, size + 1)
          .map(length -> new Value.Raw(HexFormat.of().formatHex(dice.bytes(length))));
    }
    return Stream.of(new Value.Flag(false), new Value.Flag(true));
  }

  /** Returns numbers at and beside the ends of what fits and of what is allowed, and others. */
  private static Stream<BigInteger> steps(
      Encoding encoding, Function<BigDecimal, BigInteger> stepOf, Dice dice) {
    Range stored = encoding.range();
    return Stream.of(
            stored.edges(),
            encoding.limits().bounds().map(stepOf).flatMap(step -> new Range(step, step).edges()),
            Stream.of(
                BigInteger.ZERO,
                BigInteger.ONE.negate(),
                BigInteger.valueOf(dice.between(1, 9)),
                dice.within(stored),
                dice.within(stored).shiftRight(dice.between(0, stored.last().bitLength()))))
        .flatMap(numbers -> numbers);
  }

  /** Returns steps, what lies halfway to the next, and what is just beside that. */
  private static Stream<Double> scaled(Encoding encoding, Kind.Scaled scaled, Dice dice) {
    Stream<Double> near =
        steps(encoding, scaled::nearestStep, dice)
            .map(scaled::valueOf)
            .flatMap(
                exact -> {
                  double tie = exact.add(scaled.factor().multiply(HALF)).doubleValue();
                  return Stream.of(
                      exact.doubleValue(),
                      dice.pick(List.of(tie, tie, Math.nextUp(tie), Math.nextDown(tie))));
                });
    return Stream.concat(
        near, Stream.of(-0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE));
  }

  private static Stream<Instant> instants(Encoding encoding, Kind.Time time, Dice dice) {
    Stream<Instant> near =
        steps(encoding, BigDecimal::toBigInteger, dice)
            .flatMap(ticks -> TimeModel.instantOf(time, ticks).stream())
            .filter(tick -> tick.isAfter(Instant.MIN))
            .flatMap(tick -> Stream.of(tick, tick.minusNanos(1)));
    return Stream.concat(near, Stream.of(Instant.MIN, Instant.MAX, Instant.EPOCH));
  }

  private static Stream<LocalDateTime> dosTimes(Dice dice) {
    LocalDateTime first = LocalDateTime.of(1980, 1, 1, 0, 0);
    LocalDateTime beyond = first.plusYears(128);
    return Stream.of(
        first,
        first.minusNanos(1),
        beyond,
        beyond.minusNanos(1),
        LocalDateTime.MAX,
        first.plusDays(dice.between(0, 46_000)).plusSeconds(dice.between(0, 86_399)));
  }

  private static Stream<Value> reals(Encoding encoding, Kind.Real real, Dice dice) {
    Stream<Value> limits =
        encoding
            .limits()
            .bounds()
            .flatMap(bound -> beside(real, real.valueOf(bound.doubleValue())));
    if (encoding.coding() != Coding.HALF_FLOAT) {
      return Stream.concat(limits, floatBits(real.size(), dice).map(Value.Real::new));
    }
    int some = dice.between(0, 0x7BFE) + dice.pick(List.of(0, 0x8000));
    double tie = (HalfModel.valueOf(some) + HalfModel.valueOf(some + 1)) / 2;
    // 65520 is halfway to infinity, and 2^-25 halfway to the least number.
    return Stream.of(
            limits,
            Stream.of(tie, 65520.0, -0x1p-25).flatMap(value -> beside(real, real.valueOf(value))),
            Stream.of(0.0, -0.0, 1e30, Double.NaN, Double.NEGATIVE_INFINITY)
                .<Value>map(real::valueOf))
        .flatMap(values -> values);
  }

  private static Stream<Value> beside(Kind.Real real, Value.Real value) {
    return new Range(value.bits(), value.bits())
        .edges()
        .filter(Range.ofBits(real.size() * Byte.SIZE, false)::contains)
        .map(Value.Real::new);
  }

  /** Both zeros, the least number, an infinity, a signalling and a quiet NaN, and noise. */
  private static Stream<BigInteger> floatBits(int size, Dice dice) {
    Range all = Range.ofBits(size * Byte.SIZE, false);
    BigInteger infinity = BigInteger.valueOf(size == Float.BYTES ? 0x7F80_0000L : 0x7FF0L << 48);
    return Stream.of(
        BigInteger.ZERO,
        BigInteger.TWO.pow(size * Byte.SIZE - 1),
        BigInteger.ONE,
        infinity,
        infinity.add(BigInteger.ONE),
        all.last(),
        dice.within(all));
  }

  private static Stream<String> texts(Kind.Text kind, int units, Dice dice) {
    List<String> letters =
        kind.script() instanceof Script.Alphabet alphabet ? lettersOf(alphabet, dice) : LETTERS;
    String one = letters.get(0);
    List<String> texts =
        new ArrayList<>(
            List.of("", one.repeat(units - 1), one.repeat(units), one.repeat(units + 1)));
    for (int i = 0; i < 6; i++) {
      texts.add(
          Stream.generate(() -> dice.pick(letters))
              .limit(dice.between(1, Math.min(units, 4)))
              .collect(Collectors.joining()));
    }
    return texts.stream();
  }

  /** Returns its letters, bytes in braces that have a letter or none, and what it cannot write. */
  private static List<String> lettersOf(Script.Alphabet alphabet, Dice dice) {
    return Stream.concat(
            alphabet.letters().values().stream(),
            Stream.of(
                "{%02X}".formatted(dice.between(0, 255)),
                "{%02x}".formatted(dice.between(0xA0, 255)),
                "{%02X}".formatted(alphabet.end().orElse(0)),
                "{%02X}".formatted(alphabet.letters().firstKey()),
                dice.pick(List.of("{", "{1}", "{G0}", "{+1}", "?", "\uFFFD"))))
        .toList();
  }
}
