package dev.slotwise.cli.files;

import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens files so that what goes wrong is told with the path. */
public final class InputFile {
  private InputFile() {}

  /** Returns the size of a regular file that can be read. */
  public static long sizeOf(Path file) throws IOException {
    if (Files.notExists(file)) {
      Path alike = AnyCase.find(file);
      throw new BadInputException(
          file + ": no such file" + (Files.exists(alike) ? "; did you mean " + alike + "?" : ""));
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": a folder, not a file");
    }
    if (!Files.isReadable(file)) {
      throw new BadInputException(file + ": not a readable file");
    }
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + ": a pipe or device; save its bytes to a file first");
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
      throw new BadInputException(
          file + ": the file has " + size + " bytes; the limit for " + kind + " is " + limit);
    }
    return Files.readAllBytes(file);
  }

  /** Returns at most so many bytes from the start of a file. */
  public static byte[] startOf(Path file, int most) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(most);
    }
  }
}
