package dev.slotwise.caesar2.translation;

import static java.util.Map.entry;

import dev.slotwise.caesar2.text.GameFont;
import java.text.Normalizer;
import java.util.Map;

/** What a translator can write in the place of a character that the game's font lacks. */
final class StandIns {
  private static final Map<String, String> BY_CHARACTERS =
      Map.ofEntries(
          entry("‘’‚‛′´`‹›ʼ", "'"),
          entry("“”„‟″«»", "\""),
          entry("‐‑‒–—―−•·~", "-"),
          entry("[{<", "("),
          entry("]}>", ")"),
          entry("\t\r\n", " "),
          entry("&", "+"),
          entry("×", "x"),
          entry("|⁄÷", "/"),
          entry("¡", "!"),
          entry("¿", "?"),
          entry("€", "EUR"),
          entry("œ", "oe"),
          entry("Œ", "Oe"),
          entry("ø", "o"),
          entry("Ø", "O"),
          entry("ł", "l"),
          entry("Ł", "L"));

  private StandIns() {}

  static String adviceFor(int character) {
    int type = Character.getType(character);
    if (type == Character.FORMAT || type == Character.NON_SPACING_MARK) {
      return "leave it out";
    }
    // Unicode's own decomposition gives a letter without its accent, dots for … and a plain space.
    String plain =
        Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .replace('⁄', '/');
    String standIn =
        BY_CHARACTERS.entrySet().stream()
            .filter(known -> known.getKey().indexOf(character) >= 0)
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(plain);
    if (standIn.isEmpty() || !GameFont.drawn(standIn).equals(standIn)) {
      return "reword the text without it";
    }
    return standIn.equals(" ") ? "write a plain space" : "write " + standIn.replace("\"", "\\\"");
  }
}
