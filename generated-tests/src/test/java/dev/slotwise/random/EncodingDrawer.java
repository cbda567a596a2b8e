package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Draws the ways in which a value can be stored. */
final class EncodingDrawer {
  static final List<ByteOrder> ORDERS = List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN);

  private static final List<String> CHARSETS =
      List.of(
          "US-ASCII",
          "ISO-8859-1",
          "IBM437",
          "windows-1252",
          "UTF-8",
          "UTF-16LE",
          "UTF-16BE",
          "UTF-32LE",
          "UTF-32BE");

  private final Dice dice;
  private final Supplier<String> enumNames;
  private final boolean layoutHasOrder;

  EncodingDrawer(Dice dice, Supplier<String> enumNames, boolean layoutHasOrder) {
    this.dice = dice;
    this.enumNames = enumNames;
    this.layoutHasOrder = layoutHasOrder;
  }

  /** Returns one encoding, or several bit fields that share a slot. */
  List<Encoding> draw() {
    int size = dice.between(1, Long.BYTES);
    return switch (dice.between(1, 10)) {
      case 1 -> List.of(real());
      case 2, 3 -> List.of(text());
      case 4 -> List.of(Encoding.plain(new Kind.Raw(), dice.between(1, 12)));
      case 5, 6 -> bitFields(dice.oneIn(3) ? 1 : size);
      default -> List.of(number(size, order(size), Optional.empty()));
    };
  }

  private Optional<ByteOrder> order(int size) {
    return dice.maybe(layoutHasOrder || size == 1 ? 4 : 1, ORDERS);
  }

  private Encoding real() {
    int size = dice.pick(List.of(Float.BYTES, Double.BYTES));
    return new Encoding(new Kind.Real(size), size, order(size), Optional.empty(), false);
  }

  private Encoding text() {
    Kind.Text text =
        new Kind.Text(
            Charset.forName(dice.pick(CHARSETS)), dice.pick(List.of(Kind.Padding.values())));
    return Encoding.plain(text, dice.between(1, 6) * text.padUnit().length);
  }

  private List<Encoding> bitFields(int size) {
    Optional<ByteOrder> order = order(size);
    int bits = size * Byte.SIZE;
    List<Encoding> fields = new ArrayList<>();
    int shift = dice.oneIn(2) ? 0 : dice.between(0, bits - 1);
    do {
      int room = bits - shift;
      int width =
          Math.min(
              room,
              dice.pick(
                  List.of(1, 3, 8, 16, 32, room, dice.between(1, room), dice.between(1, room))));
      fields.add(number(size, order, Optional.of(new Encoding.Mask(shift, width))));
      shift += width + (dice.oneIn(3) ? dice.between(1, 4) : 0);
    } while (shift < bits && !dice.oneIn(4));
    return fields;
  }

  private Encoding number(int size, Optional<ByteOrder> order, Optional<Encoding.Mask> mask) {
    if (dice.oneIn(6)) {
      return new Encoding(new Kind.Flag(), size, order, mask, false);
    }
    int width = mask.map(Encoding.Mask::width).orElse(size * Byte.SIZE);
    boolean signed = dice.oneIn(2);
    Kind kind = dice.oneIn(3) ? choice(Range.ofBits(width, signed)) : whole(width, signed);
    return new Encoding(kind, size, order, mask, signed);
  }

  private Kind whole(int width, boolean signed) {
    List<Integer> wideEnough =
        Stream.of(Byte.SIZE, Short.SIZE, Integer.SIZE, Long.SIZE)
            .filter(bits -> bits >= (signed ? width : width + 1) || bits == Long.SIZE)
            .toList();
    return new Kind.Whole(dice.oneIn(2) ? wideEnough.get(0) : dice.pick(wideEnough));
  }

  private Kind choice(Range stored) {
    List<Range> ranges = dice.shuffled(disjointRanges(stored));
    List<Kind.Constant> constants = new ArrayList<>();
    for (int from = 0; from < ranges.size(); ) {
      int to = Math.min(ranges.size(), from + (dice.oneIn(4) ? 2 : 1));
      constants.add(new Kind.Constant("C" + constants.size(), ranges.subList(from, to)));
      from = to;
    }
    return new Kind.Choice(enumNames.get(), constants, dice.oneIn(2));
  }

  private List<Range> disjointRanges(Range stored) {
    TreeSet<BigInteger> ends = new TreeSet<>();
    for (int i = dice.between(1, 7); i > 0; i--) {
      BigInteger small =
          BigInteger.valueOf(dice.between(-3, 9)).max(stored.first()).min(stored.last());
      ends.add(
          dice.pick(List.of(stored.first(), stored.last(), small, small, dice.within(stored))));
    }
    List<Range> ranges = new ArrayList<>();
    while (!ends.isEmpty()) {
      BigInteger first = ends.pollFirst();
      // @Code takes longs, so a range cannot cross from the lower half of 64 unsigned bits to the
      // upper.
      boolean canRun = !ends.isEmpty() && first.longValue() < ends.first().longValue();
      ranges.add(new Range(first, canRun && dice.oneIn(3) ? ends.pollFirst() : first));
    }
    return ranges;
  }
}
