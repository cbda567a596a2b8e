package dev.slotwise.generated;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** The kinds of writable buffer that a caller may bring. */
enum BufferKind {
  HEAP,
  SLICED_HEAP,
  DIRECT,
  SLICED_DIRECT,
  MAPPED;

  ByteBuffer holding(byte[] bytes) throws IOException {
    int size = bytes.length;
    ByteBuffer buffer =
        switch (this) {
          case HEAP -> ByteBuffer.allocate(size);
          case SLICED_HEAP -> ByteBuffer.allocate(size + 16).slice(3, size);
          case DIRECT -> ByteBuffer.allocateDirect(size);
          case SLICED_DIRECT -> ByteBuffer.allocateDirect(size + 16).slice(3, size);
          case MAPPED -> mapTemporaryFile(size);
        };
    return buffer.put(0, bytes);
  }

  private static ByteBuffer mapTemporaryFile(int size) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            Files.createTempFile("mapped", ".bin"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      return channel.map(FileChannel.MapMode.READ_WRITE, 0, size);
    }
  }
}
