package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.detect.Claim;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.Selection;
import dev.slotwise.inspect.detect.Stretch;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.detect.checksum.ChecksumDetector;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.BytesType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks the detectors what changed bytes in the gaps of a layout might be. */
public final class Readings {
  private static final int MOST_ALTERNATIVES = 3;
  private static final int LONGEST_SPLIT = 32;
  private static final int LONGEST_TEXT = 260;

  /** Looking for a checksum reads the whole head several times. */
  private static final int LONGEST_SUMMED = 4 << 20;

  /** A reading is only offered, so a checksum needs less evidence than in a draft. */
  private static final double LEAST_CHECKSUM_BITS = 4;

  /** Every changed byte needs a reading, however poor, so covering one outweighs all else. */
  private static final double CHANGED_BYTE = 1_000;

  private final Layout layout;
  private final Samples samples;
  private Optional<List<Guess>> checksums = Optional.empty();

  /** Takes the bytes of {@code layout} alone, in each of two or more files. */
  public Readings(Layout layout, List<ByteBuffer> samples) {
    this.layout = layout;
    this.samples = Samples.of(samples);
  }

  /**
   * Returns the readings of a run of changed bytes, each of which stays within the gap. First come
   * those that explain the run best together, and then others that read all of it.
   */
  public List<Reading> ofBytes(Span changed, Span gap) {
    List<Slot> slots = new ArrayList<>();
    checksums().stream()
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
            .map(order -> new Selection(order, stretch.otherOrder(), Double.NEGATIVE_INFINITY))
            .peek(selection -> claims.forEach(selection::offer))
            .max(Comparator.comparingDouble(Selection::weight))
            .orElseThrow();
    List<Claim> chosen = best.claims();
    Stream<Claim> others =
        claims.stream()
            .filter(claim -> covered(claim, changed) == changed.size() && !chosen.contains(claim))
            // Text is claimed with each of several ends, of which one is enough to offer.
            .filter(
                claim ->
                    claim.span().size() <= Long.BYTES && Integer.bitCount(claim.span().size()) == 1
                        || chosen.stream()
                            .noneMatch(
                                first ->
                                    first.span().offset() == claim.span().offset()
                                        && first.span().size() > Long.BYTES))
            .sorted(Comparator.comparingDouble(claim -> -claim.weight()))
            .limit(MOST_ALTERNATIVES);
    return Stream.concat(chosen.stream(), others).toList();
  }

  /** Returns the bytes that a number or a text could take along with the changed ones. */
  private Span around(Span changed, Span gap) {
    int start = changed.offset();
    while (start > gap.offset()
        && changed.offset() - start < LONGEST_TEXT
        && samples.at(0, start - 1) >= ' '
        && samples.at(0, start - 1) <= '~') {
      start--;
    }
    start = Math.max(gap.offset(), Math.min(start, changed.offset() - Long.BYTES));
    return new Span(start, (int) Math.min(gap.end(), changed.end() + LONGEST_TEXT) - start);
  }

  private static int covered(Claim claim, Span changed) {
    return (int) Math.min(claim.span().end(), changed.end())
        - Math.max(claim.span().offset(), changed.offset());
  }

  private List<Guess> checksums() {
    if (checksums.isEmpty()) {
      checksums =
          Optional.of(
              samples.size() > LONGEST_SUMMED
                  ? List.of()
                  : ChecksumDetector.find(
                      samples, layout.unnamed(), Optional.empty(), LEAST_CHECKSUM_BITS));
    }
    return checksums.get();
  }

  /** Two files do not tell what a value means, unless it is a checksum. */
  private Slot unknown(Slot slot) {
    return (slot.holdsChecksum() ? slot : slot.named(BitReadings.nameOf(slot.span(), slot.mask())))
        .within(layout.order());
  }
}
