package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Endian;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pass over a few rows, in search of one family's checksums.
 *
 * <p>It remembers the running totals at each start, as differences from the first row, in which all
 * constants cancel. A place and an end then tell what the totals at their start must be, and one
 * look-up finds it. Every place is tried with the end at which it lies. To keep the time linear,
 * only the first places are tried with the end of the rows, and only the first and last few that
 * look random with other ends.
 */
final class Sweep {
  private static final int PLACES_TO_THE_END = 1 << 12;
  private static final int FIRST_PLACES = 32;
  private static final int LAST_PLACES = 8;

  /** How far the first place looks for its end. Each next one looks a quarter as far. */
  private static final long FIRST_REACH = 1 << 16;

  private static final long LAST_REACH = 1 << 12;

  private static final int SHORTEST_REACH = 1 << 8;

  /** Beyond its reach, a place still tries the ends of sectors. */
  private static final int SECTOR = 512;

  /** The places within reach are picked anew after so many bytes. */
  private static final int STRETCH = 64;

  private static final int SUM_PROBES = 10;
  private static final int CRC_PROBE_BITS = 48;

  /** A place, with what it holds in each probe, and what its own bytes add to the totals. */
  private final class Candidate {
    final ChecksumField place;
    final int reach;
    final long[] stored = new long[probes.length];
    final long[] own = new long[probes.length];

    Candidate(ChecksumField place, int reach) {
      this.place = place;
      this.reach = reach;
      for (int probe = 0; probe < probes.length; probe++) {
        stored[probe] = place.read(probes[probe]);
        own[probe] = family.total(probes[probe], place.offset(), place.end());
      }
    }
  }

  private final DistinctRows rows;
  private final Family family;
  private final BitSet free;
  private final Starts starts;
  private final Leads leads;
  private final List<Formula> shapes;
  private final List<Endian> orders;
  private final ByteBuffer[] probes;
  private final long[] totals;
  private final long[] needed;

  Sweep(DistinctRows rows, Family family, BitSet free, Starts starts, Leads leads) {
    this.rows = rows;
    this.family = family;
    this.free = free;
    this.starts = starts;
    this.leads = leads;
    shapes = family.shapes();
    orders = family.orders();
    // Sums of small numbers agree by chance far more often than CRCs do.
    probes =
        rows.probes(
            family.scrambles() ? 2 + CRC_PROBE_BITS / (family.size() * Byte.SIZE) : SUM_PROBES);
    totals = new long[probes.length];
    needed = new long[probes.length];
  }

  void run() {
    BitSet offsets = offsets();
    List<ChecksumField> octal =
        family.equals(Sums.WIDE) ? ChecksumField.octalIn(rows, free) : List.of();
    if (offsets.isEmpty() && octal.isEmpty()) {
      return;
    }
    List<Candidate> roaming = roaming(offsets, octal);
    List<Candidate> near = new ArrayList<>();
    starts.clear();
    for (int at = 0; at <= rows.size(); at += near.isEmpty() && isIdle(at) ? STRETCH : 1) {
      if (offsets.get(at)) {
        tryBefore(at);
      }
      if (at % STRETCH == 0) {
        near.clear();
        for (Candidate candidate : roaming) {
          if (Math.abs(at - candidate.place.offset()) <= candidate.reach) {
            near.add(candidate);
          }
        }
      }
      if (isEnd(at)) {
        for (Candidate candidate : at % SECTOR == 0 ? roaming : near) {
          tryEnd(candidate, shapes, at);
        }
      }
      pass(at);
    }
    for (int probe = 0; probe < probes.length; probe++) {
      ByteBuffer row = probes[probe];
      totals[probe] = family.plus(totals[probe], family.total(row, rows.size(), row.limit()));
    }
    Stream.concat(
            offsets.stream().limit(PLACES_TO_THE_END).boxed().flatMap(this::at), octal.stream())
        .forEach(this::tryToTheEnd);
  }

  /** Returns the offsets at which a binary checksum may lie. */
  private BitSet offsets() {
    BitSet offsets = new BitSet();
    int size = family.size();
    int leastVarying = family.scrambles() ? Math.max(1, size - 1) : 1;
    for (int from = free.nextSetBit(0); from >= 0; ) {
      int to = free.nextClearBit(from);
      for (int at = from; at + size <= to; at++) {
        if (family.startsWord(at) && rows.varying(at, at + size) >= leastVarying) {
          offsets.set(at);
        }
      }
      from = free.nextSetBit(to);
    }
    return offsets;
  }

  private Stream<ChecksumField> at(int offset) {
    return orders.stream().map(order -> ChecksumField.binary(offset, family.size(), order));
  }

  /** Returns the places that are tried with many ends. */
  private List<Candidate> roaming(BitSet offsets, List<ChecksumField> octal) {
    List<Candidate> roaming = new ArrayList<>();
    octal.stream().limit(FIRST_PLACES).forEach(place -> roaming.add(new Candidate(place, SECTOR)));
    for (Endian order : orders) {
      int first = offsets.nextSetBit(0);
      for (int rank = 0; first >= 0 && rank < FIRST_PLACES; first = offsets.nextSetBit(first + 1)) {
        rank +=
            addIfLively(
                roaming,
                ChecksumField.binary(first, family.size(), order),
                FIRST_REACH >> (2 * rank));
      }
      int last = offsets.length() - 1;
      for (int rank = 0;
          first >= 0 && last >= first && rank < LAST_PLACES;
          last = offsets.previousSetBit(last - 1)) {
        rank +=
            addIfLively(
                roaming,
                ChecksumField.binary(last, family.size(), order),
                LAST_REACH >> (2 * rank));
      }
    }
    return roaming;
  }

  private int addIfLively(List<Candidate> roaming, ChecksumField place, long reach) {
    if (!Lead.looksRandom(rows, family, place)) {
      return 0;
    }
    roaming.add(new Candidate(place, (int) Math.max(SHORTEST_REACH, reach)));
    return 1;
  }

  /** Returns whether a stretch starts here in which nothing varies, and which is not the last. */
  private boolean isIdle(int at) {
    int beyond = at + STRETCH + family.size();
    return at % STRETCH == 0 && beyond <= rows.size() && rows.varying(at, beyond) == 0;
  }

  /** A sum is the same as at the last end, unless the word between them varies. */
  private boolean isEnd(int at) {
    return at > 0
        && family.startsWord(at)
        && (family.scrambles() || at % SECTOR == 0 || rows.varying(at - family.word(), at) > 0);
  }

  /** Notes an offset as a start if its word varies or is the last, and adds its byte. */
  private void pass(int at) {
    int next = at + family.word();
    if (family.startsWord(at) && (next > rows.size() || rows.varying(at, next) > 0)) {
      long hash =
          probes.length > 1
              ? hash(totals)
              : mix(family.minus(totals[0], family.seed(shapes.get(0), at)));
      starts.put(hash, at);
    }
    if (at < rows.size() && rows.varies(at)) {
      add(at);
    }
  }

  private void add(int at) {
    for (int probe = 0; probe < probes.length; probe++) {
      long term = family.term(at, Byte.toUnsignedInt(probes[probe].get(at)));
      totals[probe] = family.plus(totals[probe], term);
    }
  }

  private void tryBefore(int offset) {
    long[] stored = new long[probes.length];
    for (Endian order : orders) {
      ChecksumField place = ChecksumField.binary(offset, family.size(), order);
      for (int probe = 0; probe < probes.length; probe++) {
        stored[probe] = place.read(probes[probe]);
      }
      for (Formula shape : shapes) {
        for (int probe = 0; probe < probes.length; probe++) {
          long wanted = family.wanted(shape, stored[probe], offset);
          needed[probe] = family.minus(totals[probe], wanted);
        }
        int from = starts.get(hash(needed));
        if (from != Starts.NONE) {
          leads.add(place, shape, from, offset);
        }
      }
    }
  }

  private void tryToTheEnd(ChecksumField place) {
    Candidate candidate = new Candidate(place, 0);
    if (rows.isRagged()) {
      // The last constant of a CRC does not cancel between rows of different lengths.
      tryEnd(candidate, family.scrambles() ? family.usual(shapes.get(0), place) : shapes, Lead.END);
    } else {
      tryEnd(candidate, shapes, rows.size());
    }
  }

  private void tryEnd(Candidate candidate, List<Formula> formulas, int to) {
    ChecksumField place = candidate.place;
    if (place.isCutAt(to)) {
      return;
    }
    for (Formula formula : formulas) {
      for (int probe = 0; probe < probes.length; probe++) {
        long wanted =
            family.wanted(formula, candidate.stored[probe], Math.min(to, probes[probe].limit()));
        needed[probe] = family.minus(totals[probe], wanted);
      }
      int from = starts.get(hash(needed));
      if (from != Starts.NONE && (to <= place.offset() || from >= place.end())) {
        leads.add(place, formula, from, to);
      }
      if (to >= place.end()) {
        for (int probe = 0; probe < probes.length; probe++) {
          needed[probe] = family.minus(needed[probe], candidate.own[probe]);
        }
        from = starts.get(hash(needed));
        if (from != Starts.NONE && from < place.end()) {
          leads.add(place, formula, from, to);
        }
      }
    }
  }

  /** Hashes the differences from the first probe, or else the only probe's own value. */
  private long hash(long[] values) {
    long hash = values.length == 1 ? values[0] : 0;
    for (int probe = 1; probe < values.length; probe++) {
      hash = hash * 0x9E3779B97F4A7C15L + family.minus(values[probe], values[0]);
    }
    return mix(hash);
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 31)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 29);
  }
}
