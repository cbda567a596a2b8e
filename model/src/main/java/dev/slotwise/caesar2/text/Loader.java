package dev.slotwise.caesar2.text;

import dev.slotwise.caesar2.io.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What both text files do as they are read and written. */
final class Loader {
  private static final int MAGIC_SIZE = 8;

  interface Parser<T> {
    T parse(byte[] bytes) throws TextFormatException;
  }

  private Loader() {}

  static <T> T read(Path file, Parser<T> parser) throws IOException {
    byte[] bytes = InputFile.read(file, GameText.SIZE_LIMIT, "a text file of the game");
    try {
      return parser.parse(bytes);
    } catch (TextFormatException e) {
      throw new TextFormatException(file + ": " + e.getMessage());
    }
  }

  /** Refuses a file that is not the same one of the two text files as {@code bytes}. */
  static void requireSameMagic(Path file, byte[] bytes) throws IOException {
    byte[] magic = Arrays.copyOf(bytes, MAGIC_SIZE);
    try (InputStream in = Files.newInputStream(file)) {
      if (!Arrays.equals(in.readNBytes(MAGIC_SIZE), magic)) {
        throw new IOException(
            "%s: another kind of file, which does not start with %s; delete it first, or write another file"
                .formatted(file, new String(magic, StandardCharsets.US_ASCII)));
      }
    }
  }

  static byte[] copyOf(byte[] bytes) throws TextFormatException {
    if (bytes.length > GameText.SIZE_LIMIT) {
      throw new TextFormatException(
          "the file has " + bytes.length + " bytes; the limit is " + GameText.SIZE_LIMIT);
    }
    return bytes.clone();
  }
}
