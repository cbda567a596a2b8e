package dev.slotwise.random.parts;

import dev.slotwise.random.Leaf;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The bytes of a file as the oracle reads them. It notes which of them decide the file's shape. */
class Image {
  /** Thrown for a file that would take too long, such as one of lists of lists of lists. */
  private static final class TooCostly extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final int MOST_STEPS = 150_000;

  final byte[] bytes;
  final BitSet steering = new BitSet();
  private int steps;

  Image(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the result of some work with the oracle, or nothing if it would take too long. */
  static <T> Optional<T> affordable(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (TooCostly tooCostly) {
      return Optional.empty();
    }
  }

  /**
   * Returns whether a room starts with some bytes.
   *
   * @param odds in a file that is being drawn, they do so once in so many times
   */
  boolean stands(List<Integer> wanted, Room room, int odds) {
    if (wanted.size() > room.size()) {
      return false;
    }
    steer(room.first(wanted.size()));
    return IntStream.range(0, wanted.size())
        .allMatch(i -> Byte.toUnsignedInt(bytes[room.start() + i]) == wanted.get(i));
  }

  /** Is called before a value is read, so that a file that is being drawn can choose it. */
  void reach(Item item, Leaf leaf) {}

  final void steer(Room room) {
    steering.set(room.start(), room.end());
  }

  final void spend() {
    if (++steps > MOST_STEPS) {
      throw new TooCostly();
    }
  }
}
