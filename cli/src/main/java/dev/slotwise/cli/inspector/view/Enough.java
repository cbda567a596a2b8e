package dev.slotwise.cli.inspector.view;

import java.util.ArrayList;
import java.util.List;

/** Gathers the first so many results of a walk, and then ends it. */
final class Enough<T> {
  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Stop() {
      super(null, null, false, false);
    }
  }

  private final int most;
  private final List<T> items = new ArrayList<>();

  Enough(int most) {
    this.most = most;
  }

  /** Runs a walk, and returns whether it came to its end. */
  boolean gather(Runnable walk) {
    try {
      walk.run();
      return true;
    } catch (Stop early) {
      return false;
    }
  }

  void add(T item) {
    stopIf(items.size() == most);
    items.add(item);
  }

  void stopIf(boolean isEnough) {
    if (isEnough) {
      throw new Stop();
    }
  }

  List<T> items() {
    return items;
  }
}
