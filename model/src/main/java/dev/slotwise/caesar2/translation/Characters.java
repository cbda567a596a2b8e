package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.GameFont;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the characters that an entry brings in and the game cannot store, or would draw wrongly.
 */
final class Characters {
  private Characters() {}

  /** Returns the characters of a stored string that a player would not see as they are. */
  static String undrawableIn(TextKey key, String text) {
    return GameFont.lackingIn(key, text)
        + (text.contains("\\") ? "\\" : "")
        + (text.contains("#") && !key.isBody() ? "#" : "");
  }

  /** Returns an error for each such character on each line. */
  static List<String> errorsOf(Wording wording, Base base, boolean allowUndrawable) {
    TextKey key = wording.key();
    String tolerated =
        String.join("", base.textsAt(key))
            + PoSpelling.fromPo(
                key, wording.entry().id() + String.join("", wording.noted(PoExport.LACKING_NOTE)));
    Map<Integer, String> refused = new LinkedHashMap<>();
    undrawableIn(key, wording.text())
        .codePoints()
        .filter(c -> !GameFont.canStore(c) || (!allowUndrawable && tolerated.indexOf(c) < 0))
        .forEach(c -> refused.put(c, refusalOf(c)));
    List<String> errors = new ArrayList<>();
    Set<Integer> placed = new HashSet<>();
    for (Map.Entry<Integer, String> line : wording.entry().textByLine().entrySet()) {
      for (int c : PoSpelling.fromPo(key, line.getValue()).codePoints().distinct().toArray()) {
        if (refused.containsKey(c)) {
          errors.add(wording.where(line.getKey()) + refused.get(c));
          placed.add(c);
        }
      }
    }
    // A letter and its accent can lie on two lines, and an entry made in code has no lines.
    refused.keySet().removeAll(placed);
    refused.values().forEach(refusal -> errors.add(wording.where() + refusal));
    return errors;
  }

  private static String refusalOf(int character) {
    String fault =
        switch (character) {
          case '\\' -> "the game's font draws \\ as " + GameFont.drawn("\\") + "; write /";
          case '#' -> "the game takes # for a place to insert text; reword the text without it";
          default -> GameFont.refusalOf(character) + "; " + StandIns.adviceFor(character);
        };
    return fault + (GameFont.canStore(character) ? ", or give --allow-undrawable" : "");
  }
}
