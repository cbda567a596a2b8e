package dev.slotwise.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the ways in which a value can be stored. */
public final class EncodingDrawer {
  public static final List<ByteOrder> ORDERS =
      List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN);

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
          "UTF-32BE",
          // These are not in java.base, so the bindings carry their tables. The last has holes.
          "IBM037",
          "x-MacRoman",
          "x-MacThai");
  private static final List<String> LETTERS = List.of("AbE1 é♂\"\\'*/}=$%".split(""));
  private static final List<String> FACTORS =
      List.of(
          "1",
          "0.1",
          "0.01",
          "0.5",
          "-0.25",
          "-0.3",
          "3",
          "1000",
          "1E-7",
          "0.0000152587890625",
          "0.333333333333333");
  private static final List<String> OFFSETS = List.of("0", "0", "-40", "273.15", "0.5", "-1E+6");
  private static final List<String> UNITS = List.of("", "°C", "km/h", "%", "$1 \"*/\\u");
  private static final List<String> EPOCHS =
      List.of(
          "1970-01-01T00:00:00Z",
          "1601-01-01T00:00:00Z",
          "1980-01-06T00:00:19Z",
          "2001-01-01T00:00:00.250Z");
  private static final List<String> TICKS =
      List.of("PT1S", "PT0.001S", "PT0.0000001S", "PT0.000000001S", "PT1.5S", "PT0.3S", "P1D");

  /** Past this, a {@code double} in an annotation is not every integer. */
  private static final Range EXACT = Range.ofBits(53, true);

  private final Dice dice;
  private final UnaryOperator<String> names;
  private final boolean layoutHasOrder;

  public EncodingDrawer(Dice dice, UnaryOperator<String> names, boolean layoutHasOrder) {
    this.dice = dice;
    this.names = names;
    this.layoutHasOrder = layoutHasOrder;
  }

  /** Returns one encoding, or several bit fields that share a slot. */
  public List<Encoding> draw() {
    int size = dice.oneIn(3) ? dice.pick(List.of(1, 2, 4, 8)) : dice.between(1, Long.BYTES);
    return switch (dice.between(1, 26)) {
      case 1, 2, 3 -> List.of(real());
      case 4, 5, 6 -> List.of(text(new Script.Standard(Charset.forName(dice.pick(CHARSETS)))));
      case 7, 8 -> List.of(text(alphabet()));
      case 9 -> List.of(Encoding.plain(new Kind.Raw(), Cell.bytes(dice.between(1, 12))));
      case 10 -> List.of(Encoding.plain(new Kind.Id(), whole(16)));
      case 11 ->
          List.of(new Encoding(new Kind.DosTime(), whole(4), Coding.DOS_TIME, false, Limits.NONE));
      case 12 ->
          List.of(count(Cell.bytes(dice.oneIn(2) ? size : dice.between(1, 21)), Coding.OCTAL_TEXT));
      case 13 ->
          List.of(
              count(Cell.bytes(dice.oneIn(2) ? size : dice.between(1, 18)), Coding.DECIMAL_TEXT));
      case 14, 15 ->
          List.of(
              number(
                  Cell.packed(
                      dice.pick(List.of(1, 4, 12, 56, dice.between(1, 56), dice.between(1, 16))),
                      order(2))));
      case 16, 17, 18 -> bitFields(dice.oneIn(3) ? 1 : size);
      default -> List.of(number(whole(size)));
    };
  }

  /**
   * Returns a slot's own byte order, which it must have if it needs one and the layout has none.
   */
  public Optional<ByteOrder> order(int size) {
    return dice.maybe(layoutHasOrder || size == 1 ? 4 : 1, ORDERS);
  }

  Encoding plainInteger() {
    Cell cell = whole(dice.between(1, Long.BYTES));
    return Encoding.plain(integer(Range.ofBits(cell.width(), false)), cell);
  }

  private Cell whole(int size) {
    return Cell.whole(size, order(size));
  }

  private Encoding real() {
    Kind.Real real = new Kind.Real(dice.pick(List.of(Float.BYTES, Double.BYTES)));
    Coding coding = dice.pick(List.of(Coding.PLAIN, Coding.SWAPPED_WORDS, Coding.HALF_FLOAT));
    Limits limits =
        limits(
            new BigDecimal(dice.pick(List.of("-1000.1", "-1.5", "0", "0.1"))),
            new BigDecimal(dice.pick(List.of("0.1", "0.7", "100", "1E+20"))));
    return new Encoding(
        real, whole(coding == Coding.HALF_FLOAT ? 2 : real.size()), coding, false, limits);
  }

  private Encoding text(Script script) {
    Kind.Padding padding = dice.pick(List.of(Kind.Padding.values()));
    int unit = script.unit(padding).length;
    return Encoding.plain(
        new Kind.Text(script, unit == 0 ? Kind.Padding.NUL : padding),
        Cell.bytes(dice.between(1, 6) * Math.max(1, unit)));
  }

  private Script alphabet() {
    NavigableMap<Integer, String> letters = new TreeMap<>();
    int code = dice.between(0, 255);
    for (String letter : dice.shuffled(LETTERS).subList(0, dice.between(4, LETTERS.size()))) {
      code = dice.oneIn(4) ? dice.between(0, 255) : (code + 1) % 256;
      letters.put(code, letter);
    }
    Optional<Integer> end =
        Optional.of(dice.pick(List.of(0, 255, dice.between(0, 255))))
            .filter(free -> !letters.containsKey(free) && !dice.oneIn(5));
    return new Script.Alphabet(names.apply("Letters"), letters, end);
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
      fields.add(number(Cell.masked(size, order, shift, width)));
      shift += width + (dice.oneIn(3) ? dice.between(1, 4) : 0);
    } while (shift < bits && !dice.oneIn(4));
    return fields;
  }

  /** Returns anything that is stored as an integer. */
  Encoding number(Cell cell) {
    boolean signed = dice.oneIn(2);
    return switch (dice.between(1, 12)) {
      case 1 -> Encoding.plain(new Kind.Flag(), cell);
      case 2 -> Encoding.plain(flags(cell.width()), cell);
      case 3, 4 ->
          new Encoding(
              choice(Range.ofBits(cell.width(), signed)), cell, Coding.PLAIN, signed, Limits.NONE);
      case 5, 6, 7, 8 -> count(cell, dice.pick(codingsOf(cell)));
      default -> count(cell, Coding.PLAIN);
    };
  }

  private static List<Coding> codingsOf(Cell cell) {
    List<Coding> codings = new ArrayList<>(List.of(Coding.BCD));
    if (cell.width() >= 2) {
      codings.add(Coding.SIGN_MAGNITUDE);
    }
    if (cell.mask().isEmpty()) {
      codings.add(Coding.SEVEN_BITS);
      codings.addAll(Collections.nCopies(cell.size() % 4 == 0 ? 3 : 0, Coding.SWAPPED_WORDS));
    }
    return codings;
  }

  private Encoding count(Cell cell, Coding coding) {
    boolean signed = coding.takesSign() && dice.oneIn(2);
    Range stored = coding.range(cell.width(), signed);
    Range exact = new Range(stored.first().max(EXACT.first()), stored.last().min(EXACT.last()));
    BigInteger one = dice.within(exact).shiftRight(dice.between(0, 8));
    BigInteger other = dice.within(exact);
    return switch (dice.between(1, 7)) {
      case 1 -> {
        Kind time =
            new Kind.Time(Instant.parse(dice.pick(EPOCHS)), Duration.parse(dice.pick(TICKS)));
        yield new Encoding(time, cell, coding, signed, Limits.NONE);
      }
      case 2, 3 -> {
        Kind.Scaled scaled =
            new Kind.Scaled(
                new BigDecimal(dice.pick(FACTORS)),
                new BigDecimal(dice.pick(OFFSETS)),
                dice.pick(UNITS));
        BigDecimal least = scaled.valueOf(one).min(scaled.valueOf(other));
        BigDecimal most = scaled.valueOf(one).max(scaled.valueOf(other));
        // Rounding outwards keeps a step within the range, and puts some bounds between steps.
        int digits = dice.between(2, 12);
        Limits limits =
            limits(
                least.round(new MathContext(digits, RoundingMode.FLOOR)),
                most.round(new MathContext(digits, RoundingMode.CEILING)));
        yield new Encoding(scaled, cell, coding, signed, limits);
      }
      default ->
          new Encoding(
              integer(stored),
              cell,
              coding,
              signed,
              limits(new BigDecimal(one.min(other)), new BigDecimal(one.max(other))));
    };
  }

  /** Returns no limits, or one or both of these. */
  private Limits limits(BigDecimal min, BigDecimal max) {
    return switch (dice.between(1, 14)) {
      case 1 -> new Limits(Optional.of(min), Optional.empty());
      case 2 -> new Limits(Optional.empty(), Optional.of(max));
      case 3, 4 -> new Limits(Optional.of(min), Optional.of(max));
      default -> Limits.NONE;
    };
  }

  private Kind integer(Range stored) {
    int needed = Math.max(stored.first().bitLength(), stored.last().bitLength()) + 1;
    List<Integer> wideEnough =
        Stream.of(Byte.SIZE, Short.SIZE, Integer.SIZE, Long.SIZE)
            .filter(bits -> bits >= needed || bits == Long.SIZE)
            .toList();
    return new Kind.Whole(dice.oneIn(2) ? wideEnough.get(0) : dice.pick(wideEnough));
  }

  /** A mask has one or two bits, which need not be neighbours. */
  private Kind flags(int width) {
    List<Integer> free = new ArrayList<>(dice.shuffled(IntStream.range(0, width).boxed().toList()));
    List<Kind.Constant> constants = new ArrayList<>();
    for (int i = dice.between(1, 5); i > 0 && !free.isEmpty(); i--) {
      BigInteger mask = BigInteger.ZERO.setBit(free.remove(0));
      mask = !free.isEmpty() && dice.oneIn(3) ? mask.setBit(free.remove(0)) : mask;
      constants.add(new Kind.Constant("F" + constants.size(), List.of(new Range(mask, mask))));
    }
    return new Kind.Flags(names.apply("Mark"), constants);
  }

  private Kind choice(Range stored) {
    List<Range> ranges = dice.shuffled(disjointRanges(stored));
    List<Kind.Constant> constants = new ArrayList<>();
    for (int from = 0; from < ranges.size(); ) {
      int to = Math.min(ranges.size(), from + (dice.oneIn(4) ? 2 : 1));
      constants.add(new Kind.Constant("C" + constants.size(), ranges.subList(from, to)));
      from = to;
    }
    return new Kind.Choice(names.apply("Choice"), constants, dice.oneIn(2));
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
