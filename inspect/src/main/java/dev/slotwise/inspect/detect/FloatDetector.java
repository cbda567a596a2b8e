package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.FloatType;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Finds floats by their exponents, which for everyday values lie near the middle. */
public record FloatDetector(Stretch stretch) implements Detector {
  private static final int FLOAT_FRACTION = 23;
  private static final int DOUBLE_FRACTION = 52;
  private static final double SMALLEST = 1e-6;
  private static final double LARGEST = 1e10;

  /** Room for the exponents from the smallest to the largest, and for zero. */
  private static final int EXPONENTS = 64;

  private static final int RARER_THAN_INTEGER = 2;

  /** Returns whether a value is zero, or of a size that people measure. */
  public static boolean isOrdinary(double value) {
    return value == 0 || (Math.abs(value) >= SMALLEST && Math.abs(value) <= LARGEST);
  }

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    for (int size = Float.BYTES; size <= Double.BYTES; size *= 2) {
      if (stretch.varying(offset, size) > 0) {
        for (Endian order : Column.ordersOf(size)) {
          if (isOrdinaryInAll(offset, size, order)) {
            claim(new Column(stretch.samples, new Span(offset, size), order), claims);
          }
        }
      }
    }
  }

  private boolean isOrdinaryInAll(int offset, int size, Endian order) {
    for (int row = 0; row < stretch.samples.count(); row++) {
      if (!isOrdinary(real(stretch.samples.read(row, offset, size, order), size))) {
        return false;
      }
    }
    return true;
  }

  private void claim(Column column, Consumer<Claim> claims) {
    int size = column.span().size();
    int fraction = size == Float.BYTES ? FLOAT_FRACTION : DOUBLE_FRACTION;
    double[] reals =
        LongStream.of(column.unsigned()).mapToDouble(stored -> real(stored, size)).toArray();
    // In reverse, the fraction of a round value such as 1.5 is a small number.
    long[] fractions =
        LongStream.of(column.unsigned())
            .map(stored -> Long.reverse(stored << (Long.SIZE - fraction)))
            .toArray();
    if (reals.length > 2 && LongStream.of(fractions).allMatch(digits -> digits == 0)) {
      // One byte that varies among zeros is much more often a code than a power of two.
      return;
    }
    int[] exponents = new int[EXPONENTS];
    int[] signs = new int[2];
    for (double real : reals) {
      exponents[real == 0 ? 0 : Math.getExponent(real) - Math.getExponent(SMALLEST) + 1]++;
      signs[real < 0 ? 1 : 0]++;
    }
    Cost parts =
        Cost.ofMagnitudes(fractions).plus(Cost.ofChoices(exponents)).plus(Cost.ofChoices(signs));
    Cost cost =
        new Cost(
            parts.each(),
            Math.min(parts.once(), Cost.log2(EXPONENTS)) + Cost.log2(EXPONENTS),
            RARER_THAN_INTEGER);
    claims.accept(
        column
            .claim(
                stretch,
                cost,
                bits -> guess(column, DoubleStream.of(reals).summaryStatistics(), bits))
            .withBits(evidence(column, reals, fractions)));
  }

  /**
   * A few random floats look cheap when each gets a code of its own, so evidence counts only what
   * all of them leave unused.
   */
  private double evidence(Column column, double[] reals, long[] fractions) {
    IntSummaryStatistics exponents =
        DoubleStream.of(reals)
            .filter(real -> real != 0)
            .mapToInt(Math::getExponent)
            .summaryStatistics();
    int sign = DoubleStream.of(reals).anyMatch(real -> real < 0) ? 1 : 0;
    int digits = Cost.lengthOf(LongStream.of(fractions).reduce(0, (one, other) -> one | other));
    double each =
        sign + Cost.log2(Math.max(1, exponents.getMax() - exponents.getMin() + 1)) + digits;
    return stretch.evidence(
        column.span(), (int) exponents.getCount(), new Cost(each, Cost.log2(EXPONENTS), 0));
  }

  private static Guess guess(Column column, DoubleSummaryStatistics values, double bits) {
    FloatType type =
        new FloatType(column.span().size() == Float.BYTES ? Primitive.FLOAT : Primitive.DOUBLE);
    return Guess.of(
        Topic.FLOAT,
        column.slot(Topic.FLOAT, type),
        bits,
        "a float from %s to %s.".formatted((float) values.getMin(), (float) values.getMax()));
  }

  private static double real(long stored, int size) {
    return size == Float.BYTES
        ? Float.intBitsToFloat((int) stored)
        : Double.longBitsToDouble(stored);
  }
}
