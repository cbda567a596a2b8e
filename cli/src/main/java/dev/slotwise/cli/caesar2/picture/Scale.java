package dev.slotwise.cli.caesar2.picture;

import java.util.List;
import java.util.stream.LongStream;

/**
 * A range of round numbers that holds some values: {@code first} and {@code last} are multiples of
 * {@code step}.
 */
public record Scale(long first, long last, long step) {
  /**
   * Returns a scale with a step of 1, 2 or 5 times a power of ten, and about that many steps at
   * most.
   */
  public static Scale covering(long least, long most, int steps) {
    long step = 1;
    for (int turn = 0; step * steps < most - least; turn++) {
      step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    long first = Math.floorDiv(least, step) * step;
    return new Scale(first, Math.max(first + step, -Math.floorDiv(-most, step) * step), step);
  }

  List<Long> ticks() {
    return LongStream.iterate(first, tick -> tick <= last, tick -> tick + step).boxed().toList();
  }

  /** Returns how far along an axis of some length a value lies. */
  int place(long value, int length) {
    return (int) Math.round((double) (value - first) * length / (last - first));
  }
}
