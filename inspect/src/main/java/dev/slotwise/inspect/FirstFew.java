package dev.slotwise.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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

  /**
   * Returns a line for each of the first few, and then one that counts the rest as {@code what}.
   */
  public List<String> lines(String what, Function<T, String> line) {
    long more = count - first.size();
    return Stream.concat(
            first.stream().map(line),
            more > 0 ? Stream.of("and " + more + " more " + what) : Stream.empty())
        .toList();
  }

  public long count() {
    return count;
  }
}
