package dev.slotwise.inspect.find;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;

/** Tries every reading at every key, in one pass over the files, and keeps the best places. */
final class Scan {
  private static final int BYTES_AT_ONCE = 1 << 22;
  private static final int LEAST_WINDOW = 1 << 12;

  /** Places that overlap a better one are dropped at the end, so some more are kept until then. */
  private static final int SPARE = 4;

  /** Offsets up to this one are all equally near the front. */
  private static final int HEADER = 63;

  private record Key(long offset, double rank) {}

  private static final Comparator<Key> BEST_FIRST =
      Comparator.comparingDouble(Key::rank).reversed().thenComparingLong(Key::offset);

  private final List<Bytes> files;
  private final long length;
  private final int lead;
  private final int most;
  private final double offsetBits;

  /** For each byte, the readings that may have it as their key in the lead file. */
  private final Reading[][] byKey = new Reading[256][];

  private final PriorityQueue<Key> kept = new PriorityQueue<>(BEST_FIRST.reversed());
  private long places;

  /** The rank that a place must beat to be kept. */
  private double bar = Double.NEGATIVE_INFINITY;

  /** The best rank so far at the key that is being tried. */
  private double rankHere;

  /** The bits that it takes to pick that key. */
  private double keyBits;

  Scan(List<Bytes> files, long length, Wanted wanted, int most) {
    this.files = files;
    this.length = length;
    this.lead = wanted.lead();
    this.most = most;
    this.offsetBits = Background.log2((double) length);
    List<Reading> readings = Catalogue.of(wanted);
    Arrays.setAll(
        byKey,
        key ->
            readings.stream()
                .filter(reading -> reading.allowsKey(key))
                .sorted(
                    Comparator.comparingDouble(reading -> -reading.bestWeight().rank(offsetBits)))
                .toArray(Reading[]::new));
  }

  Found run() {
    int step = Math.max(LEAST_WINDOW, BYTES_AT_ONCE / files.size());
    Consumer<Fit> weigh = fit -> rankHere = Math.max(rankHere, fit.weight().rank(keyBits));
    for (long from = 0; from < length; from += step) {
      long to = Math.min(length, from + step);
      Window window = new Window(files, length, from, to);
      for (int key = window.indexOf(from); key < window.indexOf(to); key++) {
        tryKey(window, key, weigh);
      }
    }
    List<Match> matches = new ArrayList<>();
    for (Key key : kept.stream().sorted(BEST_FIRST).toList()) {
      if (matches.size() < most) {
        matchAt(key.offset(), matches).ifPresentOrElse(matches::add, () -> places--);
      }
    }
    return new Found(List.copyOf(matches), places);
  }

  /** Formats keep their single values near the front, so a match there is less likely chance. */
  private double bitsToPick(long offset) {
    return Math.min(offsetBits, Long.SIZE - Long.numberOfLeadingZeros(offset | HEADER) + 2.0);
  }

  private void tryKey(Window window, int key, Consumer<Fit> weigh) {
    rankHere = Double.NEGATIVE_INFINITY;
    keyBits = bitsToPick(window.offsetOf(key));
    boolean isPlace = false;
    for (Reading reading : byKey[window.get(lead, key)]) {
      // Once the place is counted, only a reading that could get it a better rank matters.
      if ((!isPlace || mayWin(reading)) && reading.holds(window, key)) {
        isPlace = true;
        if (mayWin(reading)) {
          reading.fit(window, key, weigh);
        }
      }
    }
    if (isPlace) {
      places++;
    }
    if (rankHere > bar) {
      kept.add(new Key(window.offsetOf(key), rankHere));
      if (kept.size() > SPARE * most) {
        kept.remove();
        bar = kept.element().rank();
      }
    }
  }

  private boolean mayWin(Reading reading) {
    return reading.bestWeight().rank(keyBits) > Math.max(rankHere, bar);
  }

  /** Returns the plainest reading at a key that stays clear of the better matches. */
  private Optional<Match> matchAt(long key, List<Match> better) {
    Window window = new Window(files, length, key, key + 1);
    int index = window.indexOf(key);
    List<Fit> fits = new ArrayList<>();
    for (Reading reading : byKey[window.get(lead, index)]) {
      if (reading.holds(window, index)) {
        reading.fit(window, index, fits::add);
      }
    }
    Set<Map.Entry<Long, Slot>> seen = new HashSet<>();
    List<Match> readings =
        fits.stream()
            .sorted(
                Comparator.<Fit>comparingDouble(fit -> fit.weight().cost())
                    .thenComparing(fit -> Slots.bitsOf(fit.slot()).isBigEndian()))
            .filter(fit -> seen.add(Map.entry(fit.offset(), fit.slot())))
            .map(this::matchOf)
            .filter(match -> better.stream().noneMatch(match::overlaps))
            .toList();
    return readings.stream()
        .findFirst()
        .map(
            best ->
                new Match(
                    best.offset(),
                    best.slot(),
                    best.reading(),
                    best.bits(),
                    readings.subList(1, readings.size())));
  }

  private Match matchOf(Fit fit) {
    return new Match(
        fit.offset(), fit.slot(), fit.words(), fit.weight().bits(offsetBits), List.of());
  }
}
