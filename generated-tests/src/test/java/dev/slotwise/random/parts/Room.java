package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;

/** The bytes of the outermost file from {@code start}, up to but without {@code end}. */
record Room(int start, int end) {
  int size() {
    return end - start;
  }

  /** Returns so many of its first bytes. It must have them. */
  Room first(long count) {
    FileError.unless(0 <= count && count <= size());
    return new Room(start, start + (int) count);
  }

  /** Returns what is left after so many bytes. It must have them. */
  Room skip(long count) {
    return new Room(first(count).end, end);
  }
}
