package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.detect.checksum.Extents.Range;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.IntegerType;
import java.util.Optional;

/**
 * A checksum that holds in every sample.
 *
 * @param widest the most that it may cover, for all that the samples tell
 * @param symmetric whether any word in the range could be the checksum as well
 * @param matches the different samples in which it is right
 * @param exempts whether there are others, which hold 0 in its place
 */
record Confirmed(
    Lead lead,
    ChecksumField place,
    Formula formula,
    Range range,
    Range widest,
    boolean symmetric,
    int matches,
    boolean exempts,
    double bits) {
  /** Returns whether the place of another lies among the bytes that take part in this one. */
  boolean dependsOn(Confirmed other) {
    Span theirs = other.place.span();
    return lead.hull().overlaps(theirs) || place.span().overlaps(theirs);
  }

  /** Returns it as a slot. {@code end} is the expression for the end of a sample. */
  Guess toGuess(Optional<String> end) {
    String to = range.to() == Lead.END ? end.orElseThrow() : Formula.hex(range.to());
    String expression = formula.expression(Formula.hex(range.from()), to, place);
    String inUse = Topic.CHECKSUM.word() + place.offset() + " != 0";
    IntegerType type = new IntegerType(new IntegerWidth(place.bits(), false).naturalType());
    SlotBuilder slot =
        Guess.slot(Topic.CHECKSUM, place.span(), type)
            .checksum(new Checksum(expression, exempts ? Optional.of(inUse) : Optional.empty()));
    if (place.isOctal()) {
      slot.encoding(Encoding.OCTAL_TEXT);
    } else {
      slot.sign(Sign.UNSIGNED).hex(true);
      if (place.size() > 1) {
        slot.order(place.order());
      }
    }
    return Guess.of(Topic.CHECKSUM, slot, bits, evidence());
  }

  private String evidence() {
    return "it follows from %s from %s %s, in %s."
            .formatted(
                formula.name(),
                Formula.hex(range.from()),
                range.to() == Lead.END ? "to the end" : "up to " + Formula.hex(range.to()),
                matches == 1 ? "one sample" : matches + " different samples")
        + (exempts ? " The others hold 0 here, and seem not to be in use." : "")
        + (isExact()
            ? ""
            : doubt("start", widest.from(), lead.core().offset())
                + doubt("end", lead.to(), widest.to()))
        + (symmetric ? " Another value in the range could be the checksum instead." : "");
  }

  /** No other range gives a standard CRC or Adler sum of 32 bits, as it would a plain sum. */
  private boolean isExact() {
    return place.size() == Integer.BYTES && !formula.isSum() && formula.constant() == 0;
  }

  private String doubt(String verb, int least, int most) {
    // Its own bytes count as zero, so it is no news that the range may take them in.
    int from = least == place.offset() ? Math.min(most, place.end()) : least;
    return from == most
        ? ""
        : " The range may %s anywhere from %s to %s, perhaps with another constant, since no other byte there varies."
            .formatted(verb, Formula.hex(from), Formula.hex(most));
  }
}
