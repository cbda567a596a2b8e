package dev.slotwise.cli.files;

import java.nio.ByteBuffer;
import java.util.Optional;

/** A run of bytes in a file, as it is and as it shall be. */
public record Patch(long offset, ByteBuffer before, ByteBuffer after) {
  /** Returns a copy of the run from the first byte that differs to the last, if any does. */
  public static Optional<Patch> between(long offset, ByteBuffer before, ByteBuffer after) {
    int first = before.mismatch(after);
    if (first < 0) {
      return Optional.empty();
    }
    int end = before.limit();
    while (before.get(end - 1) == after.get(end - 1)) {
      end--;
    }
    return Optional.of(
        new Patch(
            offset + first,
            copyOf(before.slice(first, end - first)),
            copyOf(after.slice(first, end - first))));
  }

  /** Returns bytes that no later write to {@code bytes} changes. */
  public static ByteBuffer copyOf(ByteBuffer bytes) {
    return ByteBuffer.allocate(bytes.remaining()).put(bytes.duplicate()).flip();
  }
}
