package dev.slotwise.random;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Where the bytes of a view lie. Those at an offset have a margin on both sides. */
public enum Storage {
  EXACT_ARRAY(0),
  ARRAY_AT_OFFSET(3),
  HEAP_SLICE(2),
  DIRECT_BUFFER(5);

  public final int margin;

  Storage(int margin) {
    this.margin = margin;
  }

  ByteBuffer allocate(int size) {
    int capacity = size + 2 * margin;
    return switch (this) {
      case EXACT_ARRAY, ARRAY_AT_OFFSET -> ByteBuffer.allocate(capacity);
      case HEAP_SLICE -> ByteBuffer.allocate(capacity + 1).slice(1, capacity);
      case DIRECT_BUFFER -> ByteBuffer.allocateDirect(capacity).order(ByteOrder.LITTLE_ENDIAN);
    };
  }

  /** Returns memory for a whole file, which ends where an array does, or at a buffer's limit. */
  public ByteBuffer allocateFile(int size) {
    return this == ARRAY_AT_OFFSET
        ? ByteBuffer.allocate(margin + size)
        : allocate(size).limit(margin + size);
  }

  /** Returns the arguments for {@code wrap}. A reader gets its buffers read-only. */
  public List<Argument> wrapping(ByteBuffer memory, boolean writable) {
    Argument offset = Argument.of(int.class, margin);
    return switch (this) {
      case EXACT_ARRAY -> List.of(Argument.of(byte[].class, memory.array()));
      case ARRAY_AT_OFFSET -> List.of(Argument.of(byte[].class, memory.array()), offset);
      case HEAP_SLICE, DIRECT_BUFFER ->
          List.of(
              Argument.of(ByteBuffer.class, writable ? memory : memory.asReadOnlyBuffer()), offset);
    };
  }
}
