package dev.slotwise.random;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Counts what a run has checked. */
final class Tally {
  private final Map<String, Long> counts = new TreeMap<>();

  void add(String what) {
    add(what, 1);
  }

  void add(String what, long count) {
    counts.merge(what, count, Long::sum);
  }

  Set<String> names() {
    return counts.keySet();
  }

  @Override
  public String toString() {
    return counts.toString();
  }
}
