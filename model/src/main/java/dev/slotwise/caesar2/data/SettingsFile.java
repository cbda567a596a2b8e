package dev.slotwise.caesar2.data;

import dev.slotwise.caesar2.io.AtomicFile;
import dev.slotwise.caesar2.io.InputFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * {@code CAESAR2.INF} in memory. Windows adds its window settings after the 64 bytes of {@link
 * Settings}; they are kept as they are.
 *
 * <pre>{@code
 * SettingsFile file = SettingsFile.read(Path.of("CAESAR2.INF"));
 * file.settings().setTunesOn(false);
 * file.writeTo(Path.of("CAESAR2.INF"));
 * }</pre>
 */
public final class SettingsFile {
  /** The most bytes that are read. The length of the Windows file is not established. */
  public static final int SIZE_LIMIT = 64 << 10;

  /** The most characters that the game allows in a name, though the slot has room for 25. */
  public static final int LONGEST_NAME = 24;

  private final byte[] bytes;

  private SettingsFile(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Reads the file of either edition. The message of any exception names it. */
  public static SettingsFile read(Path file) throws IOException {
    byte[] bytes = InputFile.read(file, SIZE_LIMIT, "CAESAR2.INF");
    if (bytes.length < SettingsOffsets.SIZE) {
      throw new IOException(
          file
              + ": the file has "
              + bytes.length
              + " bytes; CAESAR2.INF has at least "
              + SettingsOffsets.SIZE);
    }
    try {
      SettingsReader.wrap(bytes, 0);
    } catch (IllegalArgumentException wrongMagic) {
      throw new IOException(file + ": " + wrongMagic.getMessage(), wrongMagic);
    }
    return new SettingsFile(bytes);
  }

  /** Returns a live view. No file changes until {@link #writeTo} is called. */
  public SettingsWriter settings() {
    return SettingsWriter.wrap(bytes, 0);
  }

  /**
   * Sets the player's name. If that is the name shown already, its padding stays.
   *
   * @throws IllegalArgumentException if it is too long for the game, or not in code page 437
   */
  public void rename(String name) {
    if (name.equals(settings().displayName())) {
      return;
    }
    if (name.length() > LONGEST_NAME) {
      throw new IllegalArgumentException(
          "the name has " + name.length() + " characters; the game allows " + LONGEST_NAME);
    }
    settings().setPlayerName(name);
  }

  /**
   * Creates or replaces a file with the settings and all that followed them, whole or not at all.
   *
   * @throws IOException if the file holds anything but settings, is longer, or cannot be written
   */
  public void writeTo(Path file) throws IOException {
    AtomicFile.write(
        file,
        bytes,
        existing -> {
          int length = read(existing).bytes.length;
          if (length > bytes.length) {
            throw new IOException(
                file
                    + ": the file has "
                    + length
                    + " bytes, and would be cut to "
                    + bytes.length
                    + "; to keep the rest, use settings().writeAt(file, 0)");
          }
        });
  }
}
