package dev.slotwise.cli.inspector;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.function.Consumer;

/**
 * What the user asked to change. It is kept, so that it can be made again in a newer version of the
 * file.
 */
record Intent(String label, Consumer<Document> action) {
  private static final int LONGEST_LABEL = 60;

  /** A value outside its range is judged on saving, with all else that the user may insist on. */
  static Intent toSet(String path, String typed) {
    return new Intent(
        path + " = " + shortened(typed), document -> document.value(path).setIgnoringRange(typed));
  }

  static Intent toWrite(long offset, String hex) {
    String digits = hex.replaceAll("\\s", "");
    if (digits.isEmpty()
        || digits.length() % 2 != 0
        || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new BadInputException("Give two hex digits for each byte.");
    }
    byte[] bytes = HexFormat.of().parseHex(digits);
    return new Intent(
        "offset " + offset + " = " + shortened(HexFormat.ofDelimiter(" ").formatHex(bytes)),
        document -> {
          if (bytes.length > document.bytes().size() - offset) {
            throw new BadInputException(
                "The file has "
                    + Phrases.bytes(document.bytes().size())
                    + ", and is never resized.");
          }
          document.bytes().write(offset, ByteBuffer.wrap(bytes));
        });
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST_LABEL ? text : text.substring(0, LONGEST_LABEL) + "...";
  }
}
