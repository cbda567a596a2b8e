package dev.slotwise.random;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Counts what a run has checked. */
public final class Tally {
  private final Map<String, Long> counts = new TreeMap<>();

  public void add(String what) {
    add(what, 1);
  }

  public void add(String what, long count) {
    counts.merge(what, count, Long::sum);
  }

  public long of(String what) {
    return counts.getOrDefault(what, 0L);
  }

  public Set<String> names() {
    return counts.keySet();
  }

  @Override
  public String toString() {
    return counts.toString();
  }
}
