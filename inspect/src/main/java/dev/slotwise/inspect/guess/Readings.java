package dev.slotwise.inspect.guess;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Guesses what changed bytes in a gap are. Real values tend to be small and aligned, and a change
 * tends to reach a number's lowest byte.
 *
 * @param samples the bytes of {@code layout} alone, in each of two or more files
 */
public record Readings(Layout layout, List<ByteBuffer> samples) {
  private static final int MOST = 4;
  private static final int LONGEST_TEXT = 64;
  private static final int LONGEST_SPLIT = 32;
  private static final String PADDED_TEXT = "[ -~\\p{L}]*\0*";

  /**
   * A guess costs one for each bit that its values need, plus these penalties. The cheapest ranks
   * first.
   */
  private static final int UNALIGNED = 6;

  private static final int LOWEST_BYTE_UNCHANGED = 9;
  private static final int ORDINARY_FLOAT = 18;
  private static final int FLAG = 7;

  private static final int ANOTHER_SLOT = 8;
  private static final Comparator<Guess> BY_COST = Comparator.comparingInt(Guess::cost);

  private record Guess(Reading reading, int cost) {}

  /**
   * Returns the likeliest readings of a run of changed bytes, each of which stays within the gap.
   */
  public List<Reading> ofBytes(Span changed, Span gap) {
    List<Guess> guesses = new ArrayList<>();
    for (int size = 1; size <= Long.BYTES; size *= 2) {
      for (int offset = Math.max(gap.offset(), (int) changed.end() - size);
          offset <= changed.offset() && offset + size <= gap.end();
          offset++) {
        guesses.addAll(numbersAt(new Span(offset, size), changed));
      }
    }
    if (changed.size() == 1) {
      addFlag(changed, guesses);
    }
    textIn(StandardCharsets.US_ASCII, changed, gap)
        .or(() -> textIn(StandardCharsets.UTF_8, changed, gap))
        .ifPresent(guesses::add);
    if (guesses.isEmpty()) {
      int cost = Byte.SIZE * Math.min(changed.size(), LONGEST_SPLIT);
      guesses.add(guess(slot(changed, new BytesType()), changed, cost));
    }
    List<Guess> whole = guesses.stream().sorted(BY_COST).limit(MOST).toList();
    if (changed.size() > LONGEST_SPLIT) {
      return whole.stream().map(Guess::reading).toList();
    }
    List<Guess> parts = cheapestSplit(changed, gap);
    List<Guess> ranked = new ArrayList<>(whole);
    if (parts.size() > 1) {
      ranked.addAll(costOf(parts) < costOf(whole.subList(0, 1)) ? 0 : whole.size(), parts);
    }
    ranked.addAll(smallWords(changed, gap));
    return ranked.stream().map(Guess::reading).distinct().toList();
  }

  /**
   * A counter of four bytes changes only in its low ones, so narrower readings would crowd it out.
   * This finds each aligned word whose lowest byte changed and whose highest stayed zero.
   */
  private List<Guess> smallWords(Span changed, Span gap) {
    List<Guess> guesses = new ArrayList<>();
    for (int offset = changed.offset() - changed.offset() % Integer.BYTES;
        offset < changed.end() && offset + Integer.BYTES <= gap.end();
        offset += Integer.BYTES) {
      Span word = new Span(offset, Integer.BYTES);
      int last = offset + Integer.BYTES - 1;
      for (Endian order : orders()) {
        int lowest = order == Endian.LITTLE_ENDIAN ? offset : last;
        int highest = order == Endian.LITTLE_ENDIAN ? last : offset;
        if (offset >= gap.offset()
            && changed.overlaps(new Span(lowest, 1))
            && bytesAt(highest).allMatch(value -> value == 0)) {
          addNumbers(word, order, word, guesses);
        }
      }
    }
    return guesses;
  }

  private List<Endian> orders() {
    return layout.order().map(List::of).orElse(List.of(Endian.values()));
  }

  /** Values that change together and lie side by side make one run. This cuts it up again. */
  private List<Guess> cheapestSplit(Span changed, Span gap) {
    Map<Integer, List<Guess>> splitFrom = new HashMap<>();
    for (int offset = (int) changed.end() - 1; offset >= changed.offset(); offset--) {
      List<List<Guess>> splits = new ArrayList<>();
      for (int size = 1; size <= Integer.BYTES && offset + size <= gap.end(); size *= 2) {
        Span part = new Span(offset, (int) Math.min(size, changed.end() - offset));
        List<Guess> split =
            new ArrayList<>(
                List.of(Collections.min(numbersAt(new Span(offset, size), part), BY_COST)));
        split.addAll(splitFrom.getOrDefault(offset + size, List.of()));
        splits.add(split);
      }
      splitFrom.put(offset, Collections.min(splits, Comparator.comparingInt(Readings::costOf)));
    }
    return splitFrom.getOrDefault(changed.offset(), List.of());
  }

  private static int costOf(List<Guess> guesses) {
    return guesses.stream().mapToInt(guess -> guess.cost + ANOTHER_SLOT).sum();
  }

  private List<Guess> numbersAt(Span span, Span changed) {
    List<Endian> orders = orders();
    List<Guess> guesses = new ArrayList<>();
    for (Endian order : span.size() == 1 ? orders.subList(0, 1) : orders) {
      addNumbers(span, order, changed, guesses);
    }
    return guesses;
  }

  private void addNumbers(Span span, Endian order, Span changed, List<Guess> guesses) {
    int size = span.size();
    StoredBits unsigned = StoredBits.whole(size, order);
    long[] values = elementsAt(span).stream().mapToLong(unsigned.asSigned()::read).toArray();
    long allBits = unsigned.mask() & LongStream.of(values).reduce(0, (a, b) -> a | b);
    boolean negative = LongStream.of(values).anyMatch(value -> value < 0);
    boolean lowestChanged =
        order == Endian.LITTLE_ENDIAN
            ? span.offset() == changed.offset()
            : span.end() == changed.end();
    int placeCost =
        (span.offset() % Math.min(size, Integer.BYTES) == 0 ? 0 : UNALIGNED)
            + Integer.numberOfTrailingZeros(size);
    int integerCost = placeCost + (lowestChanged ? 0 : LOWEST_BYTE_UNCHANGED);
    if (size >= Integer.BYTES || negative) {
      int magnitude = magnitude(LongStream.of(values).map(Math::abs).reduce(0, (a, b) -> a | b));
      int cost = integerCost + magnitude + (negative ? 2 : 0);
      guesses.add(guess(integer(span, unsigned.asSigned()), span, cost));
    }
    if (size < Integer.BYTES || (negative && size == Integer.BYTES)) {
      guesses.add(guess(integer(span, unsigned), span, integerCost + magnitude(allBits)));
    }
    if (size >= Float.BYTES
        && LongStream.of(values).allMatch(value -> isOrdinary(real(value, size)))) {
      // Round values change only their top bytes, where a small integer would seem to be.
      boolean round = Long.numberOfTrailingZeros(allBits) >= 4 * size;
      FloatType type = new FloatType(size == Float.BYTES ? Primitive.FLOAT : Primitive.DOUBLE);
      int cost = placeCost + (round ? ORDINARY_FLOAT / 4 : ORDINARY_FLOAT);
      guesses.add(guess(number(span, order, type), span, cost));
    }
  }

  private void addFlag(Span changed, List<Guess> guesses) {
    int inAny = bytesAt(changed.offset()).reduce(0, (a, b) -> a | b);
    int differing = inAny & ~bytesAt(changed.offset()).reduce(-1, (a, b) -> a & b);
    if (inAny == 1) {
      guesses.add(guess(slot(changed, new BooleanType()), changed, 0));
    } else if (Integer.bitCount(differing) == 1) {
      guesses.add(guess(BitReadings.field(changed, differing), changed, FLAG));
    }
  }

  /** Takes in the printable bytes around the change, if every sample has text there. */
  private Optional<Guess> textIn(Charset charset, Span changed, Span gap) {
    IntPredicate printable =
        value ->
            value > 0x7F ? charset.equals(StandardCharsets.UTF_8) : value >= ' ' && value <= '~';
    int start = changed.offset();
    int end = (int) changed.end();
    while (start > gap.offset()
        && end - start <= LONGEST_TEXT
        && bytesAt(start - 1).allMatch(printable)) {
      start--;
    }
    while (end < gap.end() && end - start <= LONGEST_TEXT && bytesAt(end).anyMatch(printable)) {
      end++;
    }
    Span text = new Span(start, end - start);
    return text.size() >= 3
            && text.size() <= LONGEST_TEXT
            && elementsAt(text).stream()
                .allMatch(bytes -> charset.decode(bytes).toString().matches(PADDED_TEXT))
        ? Optional.of(guess(slot(text, new TextType(charset.name(), Pad.NUL)), text, 1))
        : Optional.empty();
  }

  private Guess guess(SlotBuilder slot, Span span, int cost) {
    return new Guess(Reading.of(layout, slot, elementsAt(span)), cost);
  }

  private SlotBuilder integer(Span span, StoredBits bits) {
    return number(span, bits.order(), new IntegerType(bits.width().naturalType()))
        .sign(bits.signed() ? Sign.SIGNED : Sign.UNSIGNED);
  }

  private SlotBuilder number(Span span, Endian order, ValueType type) {
    return span.size() > 1 && layout.order().isEmpty()
        ? slot(span, type).order(order)
        : slot(span, type);
  }

  private static SlotBuilder slot(Span span, ValueType type) {
    return Slot.builder("unknown" + span.offset(), span.offset(), span.size(), type);
  }

  private List<ByteBuffer> elementsAt(Span span) {
    return samples.stream().map(sample -> sample.slice(span.offset(), span.size())).toList();
  }

  private IntStream bytesAt(int offset) {
    return samples.stream().mapToInt(sample -> Byte.toUnsignedInt(sample.get(offset)));
  }

  private static int magnitude(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  private static double real(long bits, int size) {
    return size == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  static boolean isOrdinary(double value) {
    return value == 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) <= 1e9);
  }
}
