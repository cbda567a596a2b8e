package dev.slotwise.caesar2.text;

import dev.slotwise.caesar2.io.InputFile;
import java.io.IOException;
import java.nio.file.Path;

/** What both files do before parsing. */
final class Loader {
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

  static byte[] copyOf(byte[] bytes) throws TextFormatException {
    if (bytes.length > GameText.SIZE_LIMIT) {
      throw new TextFormatException(
          "the file has " + bytes.length + " bytes; the limit is " + GameText.SIZE_LIMIT);
    }
    return bytes.clone();
  }
}
