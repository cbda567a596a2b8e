package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds sums, exclusive ors and common CRCs, with the bytes that they cover. */
public final class ChecksumDetector {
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
    Rows rows = new Rows(samples, end.isPresent());
    BitSet free = new BitSet();
    gaps.stream()
        .filter(gap -> gap.offset() < rows.size())
        .forEach(gap -> free.set(gap.offset(), (int) Math.min(gap.end(), rows.size())));
    if (free.stream().noneMatch(rows::varies)) {
      return List.of();
    }
    Starts starts = new Starts(rows.varying(0, rows.size()) + 1);
    List<Claim> claims = new ArrayList<>();
    families(rows)
        .forEach(
            family -> {
              Leads leads = new Leads(rows, family, leastBits);
              new Scan(rows, family, free, starts, leads).run();
              Fitter fitter = new Fitter(rows, family, free);
              leads.bestFirst().forEach(lead -> fitter.fit(lead).ifPresent(claims::add));
            });
    claims.removeIf(claim -> claim.bits() < leastBits);
    return strongest(withoutRestatements(claims)).stream()
        .map(claim -> claim.toGuess(end))
        .toList();
  }

  /** Makes each family only when its turn comes, since a CRC's takes memory. */
  private static Stream<Family> families(Rows rows) {
    boolean single = rows.count() == 1;
    int longest = rows.longest();
    return Stream.concat(
        Sums.ALL.stream().filter(sums -> !single),
        Catalogue.ALL.stream()
            .filter(catalogue -> !single || catalogue.first().width() == Integer.SIZE)
            .map(catalogue -> new Crcs(catalogue, longest)));
  }

  /**
   * One relation among some bytes may be solved for several of them, and two that are symmetric add
   * up to a third. Only the shortest is kept, at its likeliest place.
   */
  private static List<Claim> withoutRestatements(List<Claim> claims) {
    claims.sort(
        Comparator.<Claim>comparingInt(claim -> claim.lead().hull().size())
            .thenComparingInt(claim -> -claim.lead().standing())
            .thenComparingDouble(claim -> -claim.bits()));
    Set<Span> hulls = new HashSet<>();
    BitSet symmetric = new BitSet();
    List<Claim> kept = new ArrayList<>();
    for (Claim claim : claims) {
      Span hull = claim.lead().hull();
      if (!(claim.symmetric() && anyIn(symmetric, hull)) && hulls.add(hull)) {
        kept.add(claim);
        if (claim.symmetric()) {
          symmetric.set(claim.place().offset(), claim.place().end());
        }
      }
    }
    return kept;
  }

  private static List<Claim> strongest(List<Claim> claims) {
    claims.sort(Comparator.comparingDouble(Claim::bits).reversed());
    BitSet taken = new BitSet();
    List<Claim> kept = new ArrayList<>();
    for (Claim claim : claims) {
      if (!anyIn(taken, claim.place().span())) {
        kept.add(claim);
        taken.set(claim.place().offset(), claim.place().end());
      }
    }
    return kept;
  }

  private static boolean anyIn(BitSet bytes, Span span) {
    return !bytes.get(span.offset(), (int) span.end()).isEmpty();
  }
}
