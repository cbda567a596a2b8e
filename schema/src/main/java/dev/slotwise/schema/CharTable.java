package dev.slotwise.schema;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The character for each byte, in a game's own alphabet or in a charset that may be missing where
 * the bindings run.
 *
 * @param letters 256 characters, with {@link #NONE} for a byte that has none
 * @param end the byte that ends a text, as NUL does
 * @param alphabet the type that declares the alphabet; empty for a charset
 */
public record CharTable(String letters, OptionalInt end, Optional<QualifiedName> alphabet) {
  public static final char NONE = '\uFFFD';
  public static final int SIZE = 256;

  /** Returns the table of a charset of one byte to a character, unless {@code java.base} has it. */
  public static Optional<CharTable> ofCharset(String name) {
    Charset charset;
    try {
      charset = Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
    if (charset.getClass().getModule().equals(Charset.class.getModule())
        || !charset.canEncode()
        || charset.newEncoder().maxBytesPerChar() > 1) {
      return Optional.empty();
    }
    StringBuilder letters = new StringBuilder();
    for (int code = 0; code < SIZE; code++) {
      String letter = new String(new byte[] {(byte) code}, charset);
      letters.append(letter.length() == 1 ? letter.charAt(0) : NONE);
    }
    int nul = letters.indexOf("\0");
    return Optional.of(
        new CharTable(
            letters.toString(),
            nul < 0 ? OptionalInt.empty() : OptionalInt.of(nul),
            Optional.empty()));
  }

  /** Returns the byte that fills a slot after its text, if the table has one for that padding. */
  public OptionalInt filler(Pad pad) {
    if (pad != Pad.SPACE) {
      return end;
    }
    return letters.indexOf(' ') < 0 ? OptionalInt.empty() : OptionalInt.of(letters.indexOf(' '));
  }

  /** Returns the runs of characters as {@code @Alphabet} takes them, such as {@code 80=ABC}. */
  public List<String> runs() {
    return Pattern.compile("[^" + NONE + "]+")
        .matcher(letters)
        .results()
        .map(
            run ->
                HexFormat.of().withUpperCase().toHexDigits((byte) run.start()) + "=" + run.group())
        .toList();
  }
}
