package dev.slotwise.cli.diff;

import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.value.Hex;
import dev.slotwise.cli.value.StoredBits;
import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Span;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Guesses what changed bytes in a gap are. Real values tend to be small and aligned, and a change
 * tends to reach a number's lowest byte.
 *
 * @param bytes the bytes of {@code layout} alone
 */
record Readings(Layout layout, Versions bytes) {
  private static final int MOST = 4;
  private static final int LONGEST_TEXT = 64;
  private static final int LONGEST_SPLIT = 32;
  private static final String PADDED_TEXT = "[ -~\\p{L}]*\0*";

  /** The costs of a guess, in bits of magnitude. */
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
  List<Reading> ofBytes(Span changed, Span gap) {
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
      Versions run = bytes.slice(changed.offset(), changed.size());
      Reading raw =
          new Reading(
              Hex.start(run.before(), 8),
              Hex.start(run.after(), 8),
              declaration(changed, Optional.empty(), "byte[]"));
      guesses.add(new Guess(raw, Byte.SIZE * Math.min(changed.size(), LONGEST_SPLIT)));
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
            && (bytes.before().get(highest) | bytes.after().get(highest)) == 0) {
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
    Versions element = bytes.slice(span.offset(), size);
    Optional<Endian> stated =
        size > 1 && layout.order().isEmpty() ? Optional.of(order) : Optional.empty();
    StoredBits signed = new StoredBits(size, order, StoredBits.allBits(size), true);
    long before = signed.read(element.before());
    long after = signed.read(element.after());
    boolean lowestChanged =
        order == Endian.LITTLE_ENDIAN
            ? span.offset() == changed.offset()
            : span.end() == changed.end();
    int placeCost =
        (span.offset() % Math.min(size, Integer.BYTES) == 0 ? 0 : UNALIGNED)
            + Integer.numberOfTrailingZeros(size);
    int integerCost = placeCost + (lowestChanged ? 0 : LOWEST_BYTE_UNCHANGED);
    boolean negative = before < 0 || after < 0;
    if (size >= Integer.BYTES || negative) {
      String type = size == Long.BYTES ? "long" : size == Integer.BYTES ? "int" : "@Signed int";
      int magnitude = magnitude(Math.abs(before) | Math.abs(after)) + (negative ? 2 : 0);
      guesses.add(
          new Guess(
              new Reading(
                  Long.toString(before), Long.toString(after), declaration(span, stated, type)),
              integerCost + magnitude));
    }
    if (size < Integer.BYTES || (negative && size == Integer.BYTES)) {
      long rawBefore = signed.raw(element.before());
      long rawAfter = signed.raw(element.after());
      guesses.add(
          new Guess(
              new Reading(
                  Long.toString(rawBefore),
                  Long.toString(rawAfter),
                  declaration(
                      span, stated, size == Integer.BYTES ? "@Unsigned long" : "@Unsigned int")),
              integerCost + magnitude(rawBefore | rawAfter)));
    }
    if (size >= Float.BYTES && isOrdinary(real(before, size)) && isOrdinary(real(after, size))) {
      // Round values change only their top bytes, where a small integer would seem to be.
      boolean round = Long.numberOfTrailingZeros(before | after) >= 4 * size;
      guesses.add(
          new Guess(
              new Reading(
                  realText(before, size),
                  realText(after, size),
                  declaration(span, stated, size == Float.BYTES ? "float" : "double")),
              placeCost + (round ? ORDINARY_FLOAT / 4 : ORDINARY_FLOAT)));
    }
  }

  private void addFlag(Span changed, List<Guess> guesses) {
    Versions element = bytes.slice(changed.offset(), 1);
    int before = Byte.toUnsignedInt(element.before().get(0));
    int after = Byte.toUnsignedInt(element.after().get(0));
    if ((before | after) == 1) {
      guesses.add(
          new Guess(
              new Reading(
                  Boolean.toString(before == 1),
                  Boolean.toString(after == 1),
                  declaration(changed, Optional.empty(), "boolean")),
              0));
    } else if (Integer.bitCount(before ^ after) == 1) {
      StoredBits bit = new StoredBits(1, Endian.LITTLE_ENDIAN, before ^ after, false);
      guesses.add(
          new Guess(BitReadings.reading(bit, element, changed, Optional.empty(), List.of()), FLAG));
    }
  }

  /** Takes in the printable bytes around the change, if both files have text there. */
  private Optional<Guess> textIn(Charset charset, Span changed, Span gap) {
    int start = changed.offset();
    int end = (int) changed.end();
    while (start > gap.offset()
        && end - start <= LONGEST_TEXT
        && isPrintable(bytes.before().get(start - 1), charset)
        && isPrintable(bytes.after().get(start - 1), charset)) {
      start--;
    }
    while (end < gap.end()
        && end - start <= LONGEST_TEXT
        && (isPrintable(bytes.before().get(end), charset)
            || isPrintable(bytes.after().get(end), charset))) {
      end++;
    }
    if (end - start >= 3 && end - start <= LONGEST_TEXT) {
      Versions text = bytes.slice(start, end - start);
      String before = charset.decode(text.before()).toString();
      String after = charset.decode(text.after()).toString();
      if (before.matches(PADDED_TEXT) && after.matches(PADDED_TEXT)) {
        return Optional.of(
            new Guess(
                new Reading(
                    Escapes.quoted(before.replace("\0", "")),
                    Escapes.quoted(after.replace("\0", "")),
                    declaration(
                        new Span(start, end - start),
                        Optional.empty(),
                        "@Text(charset = \"" + charset.name() + "\") String")),
                1));
      }
    }
    return Optional.empty();
  }

  static String slot(Span span, Optional<Endian> order) {
    return "@Slot(offset = "
        + span.offset()
        + ", size = "
        + span.size()
        + order.map(stated -> ", order = Endian." + stated).orElse("")
        + ")";
  }

  private static String declaration(Span span, Optional<Endian> order, String type) {
    return slot(span, order) + " " + type + " unknown" + span.offset() + "();";
  }

  private static int magnitude(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  private static double real(long bits, int size) {
    return size == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  private static String realText(long bits, int size) {
    return size == Float.BYTES
        ? Float.toString((float) real(bits, size))
        : Double.toString(real(bits, size));
  }

  private static boolean isOrdinary(double value) {
    return value == 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) <= 1e9);
  }

  private static boolean isPrintable(byte stored, Charset charset) {
    return stored < 0 ? charset.equals(StandardCharsets.UTF_8) : stored >= ' ' && stored <= '~';
  }
}
