package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.tree.Fixed;
import dev.slotwise.cli.tree.MagicSearch;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.Paths;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.value.Hex;
import dev.slotwise.processor.problem.Phrases;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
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
    InputFile.sizeOf(file);
    ByteBuffer bytes = uncheckedView(file);
    requireNone(root.wrongMagic(bytes), file, bytes);
    return bytes;
  }

  /** Returns whether a file of the right length has the layout's magic. */
  public boolean fits(Path file) throws IOException {
    return root.wrongMagic(uncheckedView(file)).isEmpty();
  }

  private ByteBuffer uncheckedView(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return open(file, channel, Optional.of(FileChannel.MapMode.READ_ONLY));
    }
  }

  /**
   * Returns the layout's bytes in an open file. Changing them leaves the file alone.
   *
   * @param writable whether the channel is; only then can a large layout stay off the heap
   */
  public ByteBuffer copy(Path file, FileChannel channel, boolean writable) throws IOException {
    ByteBuffer bytes =
        open(file, channel, writable ? Optional.of(FileChannel.MapMode.PRIVATE) : Optional.empty());
    requireNone(root.wrongMagic(bytes), file, bytes);
    return bytes;
  }

  /** Checks all the magic within a node, of which opening checks only the first so many. */
  public void checkAllMagic(Path file, Node node, ByteBuffer layoutBytes) throws IOException {
    requireNone(MagicSearch.all(node, layoutBytes), file, layoutBytes);
  }

  /** Follows a path. Like the bindings, it refuses to enter a layout whose magic is not there. */
  public Node resolve(String path, ByteBuffer layoutBytes) {
    return Paths.resolve(
        root,
        path,
        struct -> {
          if (struct.wrongMagic(layoutBytes).isPresent()) {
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

  private ByteBuffer open(Path file, FileChannel channel, Optional<FileChannel.MapMode> mapping)
      throws IOException {
    long size = channel.size();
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
    return root.size() > LARGEST_COPY && mapping.isPresent()
        ? channel.map(mapping.get(), start, root.size())
        : read(channel, file);
  }

  private void requireNone(Optional<Fixed> wrongMagic, Path file, ByteBuffer bytes)
      throws IOException {
    if (wrongMagic.isPresent()) {
      throw new IOException(
          file
              + ": not a "
              + root.layout().name().localName()
              + ": "
              + mismatch(wrongMagic.get(), bytes));
    }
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
