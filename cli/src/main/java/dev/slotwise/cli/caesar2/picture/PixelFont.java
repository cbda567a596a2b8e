package dev.slotwise.cli.caesar2.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A small font for ASCII. Java's own text drawing needs fonts and native libraries that a headless
 * machine may lack.
 *
 * <p>Each line of {@code font.txt} is a character, a space, and its rows from the top, parted by
 * slashes. Seven rows stand on the baseline, and two more may hang below it.
 */
final class PixelFont {
  private static final Map<Character, List<String>> GLYPHS = load();

  private PixelFont() {}

  /**
   * Returns a character's rows, in which {@code #} is ink; those of {@code ?} for one that the font
   * lacks.
   */
  static List<String> rowsOf(char character) {
    return Objects.requireNonNull(GLYPHS.getOrDefault(character, GLYPHS.get('?')));
  }

  /** Returns how many dots a character takes, with the space after it. */
  static int advanceOf(char character) {
    return rowsOf(character).get(0).length() + 1;
  }

  private static Map<Character, List<String>> load() {
    Map<Character, List<String>> glyphs = new HashMap<>(Map.of(' ', List.of("...")));
    try (InputStream in = Objects.requireNonNull(PixelFont.class.getResourceAsStream("font.txt"))) {
      new String(in.readAllBytes(), StandardCharsets.US_ASCII)
          .lines()
          .forEach(line -> glyphs.put(line.charAt(0), List.of(line.substring(2).split("/", -1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return glyphs;
  }
}
