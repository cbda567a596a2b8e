package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.detect.Claim;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.Selection;
import dev.slotwise.inspect.detect.Stretch;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.BytesType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks the detectors what changed bytes in the gaps of a layout might be. */
public final class Readings {
  private static final int MOST_ALTERNATIVES = 4;
  private static final int FAR_BEHIND = 16;
  private static final int LONGEST_SPLIT = 32;
  private static final int LONGEST_TEXT = 260;

  /** Every changed byte needs a reading, however poor, so covering one outweighs all else. */
  private static final double CHANGED_BYTE = 1_000;

  private final Layout layout;
  private final Samples samples;
  private final List<Guess> checksums;

  /** Takes the bytes of {@code layout} alone, in each of two or more files. */
  public Readings(Layout layout, List<ByteBuffer> samples, SumSearch sums) {
    this.layout = layout;
    this.samples = Samples.of(samples);
    this.checksums = sums.in(layout, this.samples);
  }

  /**
   * Returns the readings of a run of changed bytes, each of which stays within the gap. First come
   * those that explain the run best together, and then others that read all of it.
   */
  public List<Reading> ofBytes(Span changed, Span gap) {
    List<Slot> slots = new ArrayList<>();
    checksums.stream()
        .map(Guess::slot)
        .filter(slot -> slot.span().overlaps(changed))
        .forEach(slots::add);
    if (changed.size() <= LONGEST_TEXT
        && !changed.without(slots.stream().map(Slot::span).toList()).isEmpty()) {
      likeliest(changed, gap).stream()
          .filter(
              claim ->
                  slots.stream()
                      .noneMatch(
                          slot -> slot.holdsChecksum() && slot.span().overlaps(claim.span())))
          .forEach(claim -> slots.add(claim.guess().slot()));
    }
    if (slots.isEmpty()) {
      slots.add(Guess.slot(Topic.CONSTANT, changed, new BytesType()).build(layout.position()));
    }
    return slots.stream()
        .map(slot -> Reading.of(layout, unknown(slot), samples.slices(slot.span())))
        .distinct()
        .toList();
  }

  private List<Claim> likeliest(Span changed, Span gap) {
    Stretch stretch = new Stretch(samples, around(changed, gap));
    List<Claim> claims = new ArrayList<>();
    stretch.forEachClaim(
        (int) changed.end(),
        claim -> {
          boolean suitsOrder =
              layout.order().isEmpty()
                  || claim.order().isEmpty()
                  || claim.order().equals(layout.order());
          if (suitsOrder
              && covered(claim, changed) >= (changed.size() > LONGEST_SPLIT ? changed.size() : 1)) {
            claims.add(claim.plus(CHANGED_BYTE * covered(claim, changed)));
          }
        });
    Selection best =
        Stream.of(Endian.LITTLE_ENDIAN, Endian.BIG_ENDIAN)
            .map(
                order -> {
                  Selection selection =
                      new Selection(order, stretch.otherOrder(), Double.NEGATIVE_INFINITY);
                  claims.forEach(selection::offer);
                  return selection;
                })
            .max(Comparator.comparingDouble(Selection::weight))
            .orElseThrow();
    List<Claim> chosen = best.claims();
    AtomicBoolean hasText =
        new AtomicBoolean(chosen.stream().anyMatch(claim -> claim.guess().topic() == Topic.TEXT));
    Stream<Claim> others =
        claims.stream()
            .filter(claim -> covered(claim, changed) == changed.size() && !chosen.contains(claim))
            .filter(claim -> claim.weight() > best.weight() - FAR_BEHIND)
            .sorted(Comparator.comparingDouble(claim -> -claim.weight()))
            // Text is claimed with each of several edges, of which one is enough to offer.
            .filter(claim -> claim.guess().topic() != Topic.TEXT || !hasText.getAndSet(true))
            .limit(MOST_ALTERNATIVES);
    return Stream.concat(chosen.stream(), others).toList();
  }

  /** Returns the bytes that a number or a text could take along with the changed ones. */
  private Span around(Span changed, Span gap) {
    int start = changed.offset();
    while (start > gap.offset()
        && changed.offset() - start < LONGEST_TEXT
        && isPrintable(start - 1)) {
      start--;
    }
    int room =
        isPrintable(changed.offset()) || isPrintable((int) changed.end() - 1)
            ? LONGEST_TEXT
            : Long.BYTES;
    start = Math.max(gap.offset(), Math.min(start, changed.offset() - Long.BYTES));
    return new Span(start, (int) Math.min(gap.end(), changed.end() + room) - start);
  }

  private boolean isPrintable(int offset) {
    return IntStream.range(0, samples.count())
        .map(row -> samples.at(row, offset))
        .anyMatch(value -> value >= ' ' && value <= '~');
  }

  private static int covered(Claim claim, Span changed) {
    return (int) Math.min(claim.span().end(), changed.end())
        - Math.max(claim.span().offset(), changed.offset());
  }

  /** Two files do not tell what a value means, unless it is a checksum. */
  private Slot unknown(Slot slot) {
    return (slot.holdsChecksum() ? slot : slot.named(BitReadings.nameOf(slot.span(), slot.mask())))
        .within(layout.order());
  }
}
