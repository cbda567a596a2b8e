package dev.slotwise.caesar2.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Opens files so that what goes wrong is told with the path. */
public final class InputFile {
  private InputFile() {}

  /** Returns the size of a regular file that can be read. */
  public static long sizeOf(Path file) throws IOException {
    if (Files.notExists(file)) {
      throw new NoSuchFileException(file.toString(), null, "no such file");
    }
    if (!Files.isRegularFile(file)) {
      throw new IOException(
          file
              + (Files.isDirectory(file)
                  ? ": a folder, not a file"
                  : ": a pipe or device; save its bytes to a file first"));
    }
    if (!Files.isReadable(file)) {
      throw new IOException(file + ": not a readable file");
    }
    return Files.size(file);
  }

  /**
   * Returns a file's bytes, or refuses it unread.
   *
   * @param kind what the file should be, for the message, as in "a PO file"
   */
  public static byte[] read(Path file, int limit, String kind) throws IOException {
    long size = sizeOf(file);
    if (size > limit) {
      throw new IOException(
          file + ": the file has " + size + " bytes; the limit for " + kind + " is " + limit);
    }
    return Files.readAllBytes(file);
  }
}
