package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.Algorithm;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds sums, exclusive ors and common CRCs, with the bytes that they cover. */
public final class ChecksumDetector {
  private static final int SHORT_RANGE = 1024;
  private static final int COMPARED = 16;
  private static final Comparator<Confirmed> STRONGEST =
      Comparator.comparingDouble(Confirmed::bits).reversed();

  /** A relation among words may hold among their low bytes too, so the wider one comes first. */
  private static final Comparator<Confirmed> LIKELIEST =
      Comparator.<Confirmed>comparingDouble(
              claim -> Math.ceil(claim.lead().valueBits() / Byte.SIZE))
          .thenComparingInt(claim -> claim.lead().standing())
          .reversed()
          .thenComparing(STRONGEST);

  private ChecksumDetector() {}

  /**
   * Returns checksums that hold in every sample, strongest first. None overlaps another. One that
   * sums words needs a layout of its own byte order.
   *
   * @param gaps where a checksum may lie. It may cover any bytes.
   * @param end the expression for the end of a sample, if the samples are whole and it may be used
   * @param leastBits random samples give a guess less than once in 2 to this power
   */
  public static List<Guess> find(
      Samples samples, List<Span> gaps, Optional<String> end, double leastBits) {
    DistinctRows rows = new DistinctRows(samples, end.isPresent());
    BitSet free = new BitSet();
    gaps.stream()
        .filter(gap -> gap.offset() < rows.size())
        .forEach(gap -> free.set(gap.offset(), (int) Math.min(gap.end(), rows.size())));
    if (free.stream().noneMatch(rows::varies)) {
      return List.of();
    }
    Starts starts = new Starts(rows.varying(0, rows.size()) + 1);
    List<Confirmed> claims = new ArrayList<>();
    families(rows).forEach(family -> claims.addAll(claims(rows, family, free, starts, leastBits)));
    claims.removeIf(
        claim -> claim.bits() < leastBits || repeatsWhatPrecedes(samples, claim.place().span()));
    return withoutRestatements(withoutUnions(claims)).stream()
        .map(claim -> claim.toGuess(end))
        .toList();
  }

  /**
   * Over a repeating pattern a CRC goes round all its values, so somewhere it meets the pattern
   * itself.
   */
  private static boolean repeatsWhatPrecedes(Samples samples, Span place) {
    int start = (int) place.end() - COMPARED;
    return IntStream.rangeClosed(1, Math.min(start, SHORT_RANGE))
        .anyMatch(
            distance ->
                samples
                    .slices(new Span(start, COMPARED))
                    .equals(samples.slices(new Span(start - distance, COMPARED))));
  }

  private static List<Confirmed> claims(
      DistinctRows rows, Family family, BitSet free, Starts starts, double leastBits) {
    Leads leads = new Leads(rows, family, leastBits);
    new Sweep(rows, family, free, starts, leads).run();
    // Each fitter reads only so many bytes, and a few long ranges must not use up those of the
    // rest.
    Fitter ofShort = new Fitter(rows, family, free);
    Fitter ofLong = new Fitter(rows, family, free);
    return leads.bestFirst().stream()
        .flatMap(lead -> (lead.core().size() <= SHORT_RANGE ? ofShort : ofLong).fit(lead).stream())
        .toList();
  }

  /** Makes each family only when its turn comes, since a CRC's takes memory. */
  private static Stream<Family> families(DistinctRows rows) {
    boolean single = rows.count() == 1;
    int longest = rows.longest();
    return Stream.concat(
        Sums.ALL.stream().filter(sums -> !single),
        KnownCrcs.ALL.stream()
            .filter(known -> !single || known.first().width() == Integer.SIZE)
            .map(known -> new Crcs(known, longest)));
  }

  /** Two blocks that each add up to zero also do so together, which is no third checksum. */
  private static List<Confirmed> withoutUnions(List<Confirmed> claims) {
    Map<Algorithm, BitSet> places = new EnumMap<>(Algorithm.class);
    Comparator<Confirmed> shortest = Comparator.comparingInt(claim -> claim.lead().hull().size());
    List<Confirmed> kept = new ArrayList<>();
    for (Confirmed claim : claims.stream().sorted(shortest.thenComparing(LIKELIEST)).toList()) {
      BitSet taken = places.computeIfAbsent(claim.formula().algorithm(), algorithm -> new BitSet());
      if (!claim.symmetric()) {
        kept.add(claim);
      } else if (!anyIn(taken, claim.lead().hull())) {
        kept.add(claim);
        taken.set(claim.place().offset(), claim.place().end());
      }
    }
    return kept;
  }

  /** Claims that each depend on the other's place are one relation, solved for different bytes. */
  private static List<Confirmed> withoutRestatements(List<Confirmed> claims) {
    NavigableMap<Integer, Confirmed> kept = new TreeMap<>();
    for (Confirmed claim : claims.stream().sorted(LIKELIEST).toList()) {
      Span hull = claim.lead().hull();

      boolean isRestated =
          kept.subMap(hull.offset() - ChecksumField.LONGEST, (int) hull.end()).values().stream()
              .anyMatch(other -> other.dependsOn(claim) && claim.dependsOn(other));
      if (!isRestated) {
        kept.put(claim.place().offset(), claim);
      }
    }
    return kept.values().stream().sorted(STRONGEST).toList();
  }

  private static boolean anyIn(BitSet bytes, Span span) {
    return !bytes.get(span.offset(), (int) span.end()).isEmpty();
  }
}
