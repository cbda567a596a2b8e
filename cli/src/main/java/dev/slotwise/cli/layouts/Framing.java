package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.io.AtomicFile;
import dev.slotwise.caesar2.io.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.tree.Fixed;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.Paths;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.value.Hex;
import dev.slotwise.processor.problem.Phrases;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A layout, and where it lies in a file.
 *
 * @param inLongerFile whether the file may hold other bytes too
 */
public record Framing(Struct root, long start, boolean inLongerFile) {
  /** Larger layouts are mapped, so that they need no room on the heap. */
  private static final int LARGEST_COPY = 16 << 20;

  /** Returns the layout's bytes in a file, to read only. */
  public ByteBuffer view(Path file) throws IOException {
    return open(file, root.size() > LARGEST_COPY);
  }

  /** Returns a copy of the layout's bytes in a file. */
  public ByteBuffer copy(Path file) throws IOException {
    return open(file, false);
  }

  /** Follows a path. Like the bindings, it refuses to enter an overlay whose magic is not there. */
  public Node resolve(String path, ByteBuffer layoutBytes) {
    return Paths.resolve(
        root,
        path,
        struct -> {
          if (!struct.appliesTo(layoutBytes)) {
            throw new BadInputException(
                struct.path()
                    + " does not apply: "
                    + mismatch(struct.wrongMagic(layoutBytes).orElseThrow(), layoutBytes));
          }
        });
  }

  /** Returns the position in the file of a position in the layout. */
  public long inFile(int offset) {
    return start + offset;
  }

  /**
   * Writes {@code source} to {@code target} with other bytes for the layout, whole or not at all.
   */
  public void rewrite(Path source, ByteBuffer layoutBytes, Path target) throws IOException {
    AtomicFile.write(
        target,
        draft -> {
          try (InputStream in = Files.newInputStream(source)) {
            in.transferTo(Channels.newOutputStream(draft));
          }
          ByteBuffer pending = layoutBytes.duplicate();
          while (pending.hasRemaining()) {
            draft.write(pending, start + pending.position());
          }
        });
  }

  private ByteBuffer open(Path file, boolean mapped) throws IOException {
    long size = InputFile.sizeOf(file);
    String name = root.layout().name().localName();
    if (inLongerFile ? size < inFile(root.size()) : size != root.size()) {
      throw new IOException(
          file
              + ": the file has "
              + Phrases.bytes(size)
              + "; "
              + name
              + " takes "
              + Phrases.bytes(root.size())
              + (inLongerFile
                  ? " from offset " + start
                  : size > root.size() ? " (use --at to read it inside a longer file)" : ""));
    }
    ByteBuffer bytes;
    try (FileChannel channel = FileChannel.open(file)) {
      bytes =
          mapped
              ? channel.map(FileChannel.MapMode.READ_ONLY, start, root.size())
              : read(channel, file);
    }
    Optional<Fixed> wrong = root.wrongMagic(bytes);
    if (wrong.isPresent()) {
      throw new IOException(file + ": not a " + name + ": " + mismatch(wrong.get(), bytes));
    }
    return bytes;
  }

  private String mismatch(Fixed magic, ByteBuffer layoutBytes) {
    return "offset "
        + inFile(magic.offset())
        + " holds "
        + Hex.start(magic.in(layoutBytes), 16)
        + ", and not the magic "
        + Hex.start(magic.expected(), 16);
  }

  private ByteBuffer read(FileChannel channel, Path file) throws IOException {
    byte[] bytes = new byte[root.size()];
    if (Channels.newInputStream(channel.position(start)).readNBytes(bytes, 0, bytes.length)
        < bytes.length) {
      throw new EOFException(file + ": the file shrank while it was being read");
    }
    return ByteBuffer.wrap(bytes);
  }
}
