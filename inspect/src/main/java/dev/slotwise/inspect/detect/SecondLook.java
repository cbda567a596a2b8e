package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drops the winning claims that only chance or bulk data has given. Pixels, code and packed data
 * are far from random, so they give many weak ones.
 */
public record SecondLook(Samples samples, double leastBits) {
  /**
   * How many varying bytes on each side of a claim are its neighbours. Samples that agree in all of
   * one side are copies there.
   */
  private static final int NEIGHBOURS = 12;

  private static final int FARTHEST = 48;

  /** Among fewer samples, a number recurs by descent from one file as often as by being a code. */
  private static final int ENOUGH_FOR_CODES = 8;

  /** Returns those of some claims in a gap that stand. */
  public List<Claim> keep(List<Claim> claims, Span gap) {
    List<Claim> confirmed = claims.stream().filter(this::holdsWithoutCopies).toList();
    BitSet claimed = new BitSet();
    confirmed.forEach(
        claim ->
            claimed.set(
                claim.span().offset() - gap.offset(), (int) claim.span().end() - gap.offset()));
    IntPredicate isExplained =
        at -> at < gap.offset() || at >= gap.end() || claimed.get(at - gap.offset());
    return confirmed.stream()
        .filter(claim -> !isPlainNumber(claim.guess()) || hasCompany(claim.span(), isExplained))
        .toList();
  }

  /**
   * Samples that are blank near a claim, or copies of each other there, make any bytes look like a
   * field.
   */
  private boolean holdsWithoutCopies(Claim claim) {
    Span span = claim.span();
    Guess guess = claim.guess();
    if (guess.topic() == Topic.LENGTH
        || IntStream.range(span.offset(), (int) span.end()).allMatch(samples::isConstant)) {
      return true;
    }
    int[] before = neighbours(span.offset() - 1, -1, NEIGHBOURS).toArray();
    int[] after = neighbours((int) span.end(), 1, NEIGHBOURS).toArray();
    int from = IntStream.of(before).min().orElse(span.offset());
    int to = IntStream.of(after).max().orElse((int) span.end() - 1) + 1;
    Samples telling =
        Stream.of(
                new Span(from, (before.length == NEIGHBOURS ? (int) span.end() : to) - from),
                after.length == NEIGHBOURS
                    ? new Span(span.offset(), to - span.offset())
                    : new Span(from, to - from))
            .map(samples::tellingIn)
            .min(Comparator.comparingInt(Samples::count))
            .orElseThrow();
    if (!isPlainNumber(guess) || telling.count() < ENOUGH_FOR_CODES) {
      // That a number recurs may make it a code, but a float or a text that recurs is no more of
      // one.
      telling = samples.tellingIn(span);
    }
    if (telling.count() == samples.count()) {
      return true;
    }
    List<Claim> again = new ArrayList<>();
    if (telling.count() > 0) {
      new Stretch(telling, span).forEachClaim(span.offset() + 1, again::add);
    }
    return again.stream()
        .anyMatch(
            other ->
                other.span().equals(span)
                    && other.bits() >= leastBits
                    && isPlainNumber(other.guess()) == isPlainNumber(guess));
  }

  /**
   * Fields lie side by side, so a number among bytes that nothing explains is more likely a bit of
   * bulk data.
   */
  private boolean hasCompany(Span span, IntPredicate isExplained) {
    return Stream.of(
            neighbours(span.offset() - 1, -1, NEIGHBOURS),
            neighbours((int) span.end(), 1, NEIGHBOURS))
        .anyMatch(side -> side.map(at -> isExplained.test(at) ? 1 : -2).sum() >= 0);
  }

  private static boolean isPlainNumber(Guess guess) {
    return switch (guess.topic()) {
      case INTEGER, CODE, FLAGS -> !guess.slot().isNumberInText();
      default -> false;
    };
  }

  /** Returns the nearest varying bytes in a direction. */
  private IntStream neighbours(int start, int direction, int most) {
    return IntStream.iterate(
            start,
            at -> at >= 0 && at < samples.size() && Math.abs(at - start) < FARTHEST,
            at -> at + direction)
        .filter(at -> !samples.isConstant(at))
        .limit(most);
  }
}
