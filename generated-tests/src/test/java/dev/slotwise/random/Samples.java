package dev.slotwise.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values to write to a leaf: any that its setter's Java type can carry, valid or not. */
final class Samples {
  /** Letters of 1 to 4 bytes, the pads, units that hold a pad's byte, and half a surrogate pair. */
  private static final List<String> LETTERS =
      List.of("A", "z", "7", " ", "\0", "é", "€", "\u0100", "\u2020", "\uD83C\uDFDB", "\uD83C");

  private Samples() {}

  static List<Value> of(Leaf leaf, Dice dice) {
    return draw(leaf, dice).distinct().toList();
  }

  private static Stream<Value> draw(Leaf leaf, Dice dice) {
    Kind kind = leaf.kind();
    int size = leaf.encoding().size();
    if (kind instanceof Kind.Whole whole) {
      return numbers(leaf.encoding(), whole, dice).map(Value.Whole::new);
    }
    if (kind instanceof Kind.Real) {
      return floatBits(size, dice).map(Value.Real::new);
    }
    if (kind instanceof Kind.Choice choice) {
      return choice.constants().stream().map(constant -> new Value.Named(constant.name()));
    }
    if (kind instanceof Kind.Text text) {
      return texts(size / text.padUnit().length, dice).map(Value.Text::new);
    }
    if (kind instanceof Kind.Raw) {
      return Stream.of(size, size - 1, size + 1)
          .map(length -> new Value.Raw(HexFormat.of().formatHex(dice.bytes(length))));
    }
    return Stream.of(new Value.Flag(false), new Value.Flag(true));
  }

  /** Returns the codes at and beside the ends of every constant's ranges. */
  static List<Value> codeEdges(Kind.Choice choice, Range stored) {
    return choice.constants().stream()
        .flatMap(constant -> constant.codes().stream())
        .flatMap(Range::edges)
        .filter(stored::contains)
        .distinct()
        .<Value>map(Value.Whole::new)
        .toList();
  }

  private static Stream<BigInteger> numbers(Encoding encoding, Kind.Whole whole, Dice dice) {
    Range stored = encoding.range();
    Range carried =
        encoding.run().width() == Long.SIZE ? stored : Range.ofBits(whole.javaBits(), true);
    Stream<BigInteger> others =
        Stream.of(
            BigInteger.ZERO,
            BigInteger.ONE.negate(),
            carried.first(),
            carried.last(),
            dice.within(stored),
            dice.within(stored),
            dice.within(carried));
    return Stream.concat(stored.edges(), others).filter(carried::contains);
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

  private static Stream<String> texts(int units, Dice dice) {
    List<String> texts =
        new ArrayList<>(
            List.of("", "x".repeat(units - 1), "y".repeat(units), "z".repeat(units + 1)));
    for (int i = 0; i < 6; i++) {
      texts.add(
          Stream.generate(() -> dice.pick(LETTERS))
              .limit(dice.between(1, Math.min(units, 4)))
              .collect(Collectors.joining()));
    }
    return texts.stream();
  }
}
