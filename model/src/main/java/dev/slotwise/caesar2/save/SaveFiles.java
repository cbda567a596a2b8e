package dev.slotwise.caesar2.save;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens save files, and tells those of the original game from those of its modern port. */
public final class SaveFiles {
  private static final String PORT_MARK = "C2SV";
  private static final int PORT_MARK_OFFSET = 4;

  private SaveFiles() {}

  /**
   * Reads a save into memory.
   *
   * @throws IOException if the path is not a readable file of exactly 225,745 bytes, or is a save
   *     of the modern port; the message names the path
   */
  public static SaveGameReader read(Path path) throws IOException {
    refusePortFormat(path);
    return SaveGameReader.read(path);
  }

  /**
   * Reads a save into memory to be changed. No file changes until {@code writeTo} is called.
   *
   * @throws IOException as {@link #read} does
   */
  public static SaveGameWriter edit(Path path) throws IOException {
    refusePortFormat(path);
    return SaveGameWriter.read(path);
  }

  /**
   * Throws for a save of the modern port. Call this before checking the length: such a save may
   * happen to have the length of an original save.
   */
  public static void refusePortFormat(Path path) throws IOException {
    if (Files.isRegularFile(path) && Files.isReadable(path) && hasPortMark(path)) {
      throw new IOException(
          path
              + " is in the C2SV format of the modern Caesar II port;"
              + " only saves of the original game can be read");
    }
  }

  private static boolean hasPortMark(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(PORT_MARK_OFFSET + PORT_MARK.length());
      return new String(start, US_ASCII).startsWith(PORT_MARK, PORT_MARK_OFFSET);
    }
  }
}
