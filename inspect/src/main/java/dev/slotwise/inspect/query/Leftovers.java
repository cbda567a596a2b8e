package dev.slotwise.inspect.query;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Ownership;
import dev.slotwise.inspect.Ownership.Run;
import dev.slotwise.inspect.io.Bytes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalLong;

/** Compares the bytes of two documents that their layout does not describe. */
public final class Leftovers {
  private Leftovers() {}

  /**
   * Returns the first offset in {@code before} at which those bytes differ, or at which the ones of
   * either document end. Parts may lie at different places, so what lies between them is compared
   * as if it were in one piece.
   */
  public static OptionalLong firstChange(Document before, Document after) {
    long start = before.root().offset();
    long common = Math.min(start, after.root().offset());
    long equal = Bytes.mismatch(before.bytes(), 0, after.bytes(), 0, common);
    if (equal < common || start != after.root().offset()) {
      return OptionalLong.of(equal);
    }
    Deque<Run> ones = runsAfterStart(before);
    Deque<Run> others = runsAfterStart(after);
    while (!ones.isEmpty() && !others.isEmpty()) {
      Run one = ones.remove();
      Run other = others.remove();
      long length = Math.min(one.size(), other.size());
      equal = Bytes.mismatch(before.bytes(), one.start(), after.bytes(), other.start(), length);
      if (equal < length) {
        return OptionalLong.of(one.start() + equal);
      }
      keepRest(one, length, ones);
      keepRest(other, length, others);
    }
    if (ones.isEmpty()) {
      return others.isEmpty()
          ? OptionalLong.empty()
          : OptionalLong.of(Math.min(others.element().start(), before.bytes().size()));
    }
    return OptionalLong.of(ones.element().start());
  }

  private static Deque<Run> runsAfterStart(Document document) {
    Ownership ownership = Ownership.of(document, note -> {});
    Deque<Run> runs = new ArrayDeque<>(ownership.undescribed());
    if (ownership.file().end() < document.bytes().size()) {
      runs.add(new Run(ownership.file().end(), document.bytes().size()));
    }
    return runs;
  }

  private static void keepRest(Run run, long taken, Deque<Run> runs) {
    if (taken < run.size()) {
      runs.addFirst(new Run(run.start() + taken, run.end()));
    }
  }
}
