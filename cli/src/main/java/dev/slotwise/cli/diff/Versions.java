package dev.slotwise.cli.diff;

import java.nio.ByteBuffer;

/** A layout's bytes in two files. */
public record Versions(ByteBuffer before, ByteBuffer after) {
  /** Returns the first position from {@code from} at which they differ, or else {@code end}. */
  int nextChange(int from, int end) {
    int found = before.slice(from, end - from).mismatch(after.slice(from, end - from));
    return found < 0 ? end : from + found;
  }

  boolean differAt(int offset) {
    return before.get(offset) != after.get(offset);
  }

  Versions slice(int offset, int size) {
    return new Versions(before.slice(offset, size), after.slice(offset, size));
  }
}
