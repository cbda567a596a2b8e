package dev.slotwise.benchmarks.inference;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** So many of so many. */
record Share(int part, int whole) {
  static final Share NONE = new Share(0, 0);

  static <T> Share of(List<T> all, Predicate<T> counts) {
    return new Share((int) all.stream().filter(counts).count(), all.size());
  }

  Share plus(Share other) {
    return new Share(part + other.part, whole + other.whole);
  }

  /** A share of nothing reaches no target, so a draft without slots is not called precise. */
  boolean reaches(int percent) {
    return whole > 0 && 100L * part >= (long) percent * whole;
  }

  @Override
  public String toString() {
    return whole == 0
        ? "none"
        : String.format(Locale.ROOT, "%.3f (%d of %d)", (double) part / whole, part, whole);
  }
}
