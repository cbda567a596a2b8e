package dev.slotwise.inspect;

import java.util.ArrayList;
import java.util.List;

/** The first hundred of some things, and how many there are in all. An edit may touch millions. */
public final class FirstFew<T> {
  private static final int KEPT = 100;

  private final List<T> first = new ArrayList<>();
  private long count;

  /** Starts with none. */
  public FirstFew() {}

  public void add(T next) {
    if (count++ < KEPT) {
      first.add(next);
    }
  }

  public List<T> first() {
    return List.copyOf(first);
  }

  public long count() {
    return count;
  }
}
