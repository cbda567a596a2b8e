package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/** A run of unnamed bytes in all samples, and the scales on which claims to them are weighed. */
public final class Stretch {
  /** What one more field costs, so that of two equal explanations the one with fewer wins. */
  private static final double FIELD = 10;

  /** A zero is the commonest constant, so explaining one is worth little. */
  private static final double ZERO = 1;

  /** Long runs of zeros are everywhere, so only so many of them count as evidence. */
  private static final int TELLING_ZEROS = 2;

  /**
   * Real samples resemble each other, so a hundred of them do not outweigh a field's cost a
   * hundredfold.
   */
  private static final int MOST_VOTES = 6;

  private static final int MANY_SAMPLES = 8;
  private static final int SPREAD = 160;

  final Samples samples;
  final Span span;
  final int end;
  private final double votes;

  /**
   * In few samples, that a byte is constant says little of where fields begin. This is 1 for many.
   */
  private final double trust;

  private final double search;
  private final byte[] lowest;
  private final byte[] highest;

  public Stretch(Samples samples, Span span) {
    this.samples = samples;
    this.span = span;
    this.end = (int) span.end();
    this.votes = Math.min(samples.count(), MOST_VOTES);
    this.trust = votes / MOST_VOTES;
    this.search = Cost.log2(samples.size());
    this.lowest = new byte[span.size()];
    this.highest = new byte[span.size()];
    Arrays.fill(lowest, (byte) -1);
    for (int row = 0; row < samples.count(); row++) {
      for (int i = 0; i < lowest.length; i++) {
        int value = samples.at(row, span.offset() + i);
        lowest[i] = (byte) Math.min(value, Byte.toUnsignedInt(lowest[i]));
        highest[i] = (byte) Math.max(value, Byte.toUnsignedInt(highest[i]));
      }
    }
  }

  /**
   * Hands over the claims of every detector that start before an offset, in the order of their own.
   */
  public void forEachClaim(int before, Consumer<Claim> action) {
    List<Detector> detectors =
        List.of(
            new IntegerDetector(this),
            new LengthDetector(this),
            new FlagDetector(this),
            new FloatDetector(this),
            new TimeDetector(this),
            new UuidDetector(this),
            new TextDetector(this));
    for (int offset = span.offset(); offset < before; offset++) {
      for (Detector detector : detectors) {
        detector.claimAt(offset, action);
      }
    }
  }

  /** Returns what a claim loses if it has the other byte order than its layout. */
  public double otherOrder() {
    return FIELD + votes;
  }

  int lowest(int offset) {
    return Byte.toUnsignedInt(lowest[offset - span.offset()]);
  }

  int highest(int offset) {
    return Byte.toUnsignedInt(highest[offset - span.offset()]);
  }

  boolean isConstant(int offset) {
    return lowest(offset) == highest(offset);
  }

  /** Returns how many of some bytes differ among the samples; none if they leave the stretch. */
  int varying(int offset, int size) {
    int count = 0;
    for (int at = offset; at < offset + size && offset + size <= end; at++) {
      count += isConstant(at) ? 0 : 1;
    }
    return count;
  }

  /** Returns whether there are enough samples to tell noise by its looks. */
  boolean hasManySamples() {
    return samples.count() >= MANY_SAMPLES;
  }

  /** Returns how many of some bytes hold the same value other than zero in all samples. */
  int fixed(Span bytes) {
    int count = 0;
    for (int at = bytes.offset(); at < bytes.end(); at++) {
      count += isConstant(at) && highest(at) != 0 ? 1 : 0;
    }
    return count;
  }

  /** Weighs a reading against a gap, in which a byte that varies is random. */
  Claim claim(Span bytes, Optional<Endian> order, Cost cost, DoubleFunction<Guess> guesser) {
    int varying = varying(bytes.offset(), bytes.size());
    int fixed = fixed(bytes);
    double asGap =
        Byte.SIZE * (votes * varying + fixed) + zero() * (bytes.size() - varying - fixed);
    return new Claim(
        bytes,
        order.filter(any -> bytes.size() > 1),
        asGap - total(cost) - trust * FIELD * (takesWholeRun(bytes, false) ? 0 : 1),
        evidence(bytes, samples.count(), cost),
        guesser);
  }

  /**
   * Returns what it saves to take a whole run of constants, which would otherwise be a field of its
   * own.
   */
  double relief() {
    return trust * FIELD;
  }

  /**
   * Returns whether a byte takes values from all over its range, as the low byte of a number does.
   */
  boolean isSpread(int offset) {
    return highest(offset) - lowest(offset) >= SPREAD;
  }

  /** Returns what a gap pays for a byte that is always zero. */
  double zero() {
    return trust * ZERO;
  }

  /** Returns the bits by which two costs for the same bytes are compared. */
  double total(Cost cost) {
    return votes * cost.each() + cost.once() + cost.oddity();
  }

  /** Returns the evidence that so many of the samples give for a reading. */
  double evidence(Span bytes, int rows, Cost cost) {
    int varying = varying(bytes.offset(), bytes.size());
    int fixed = fixed(bytes);
    int zeros = Math.min(bytes.size() - varying - fixed, TELLING_ZEROS);
    return rows * (Byte.SIZE * varying - cost.each())
        + Byte.SIZE * (fixed + zeros * (varying > 0 ? rows : 1))
        - cost.once()
        - search;
  }

  /**
   * Returns whether some bytes hold a whole run of those that are constant, or of those that vary.
   */
  boolean takesWholeRun(Span bytes, boolean constant) {
    boolean startedHere = false;
    for (int at = bytes.offset(); at < bytes.end(); at++) {
      if (isConstant(at) == constant) {
        startedHere |= at == span.offset() || isConstant(at - 1) != constant;
        if (startedHere && (at + 1 == end || isConstant(at + 1) != constant)) {
          return true;
        }
      }
    }
    return false;
  }
}
