package dev.slotwise.inspect.io;

import java.util.ArrayList;
import java.util.List;

/** A page of a file, as it is and as it shall be. */
final class Patch {
  /** Bytes of the page that differ. */
  record Run(int from, int length) {}

  final long offset;
  final byte[] before;
  final byte[] after;

  Patch(long offset, byte[] before, byte[] after) {
    this.offset = offset;
    this.before = before;
    this.after = after;
  }

  List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    int end = 0;
    for (int from = 0; from < after.length; from = end + 1) {
      end = from;
      while (end < after.length && before[end] != after[end]) {
        end++;
      }
      if (end > from) {
        runs.add(new Run(from, end - from));
      }
    }
    return runs;
  }
}
