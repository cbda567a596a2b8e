package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds bytes that the font draws wrongly: punctuation of Windows-1252, and blanks inside words.
 */
final class WrongCharacters {
  /**
   * Bytes that were typed as {@code meant} under Windows, where they stand as {@code pattern} has
   * them.
   */
  private record Mistyped(Pattern pattern, char meant, String name) {}

  private static final List<Mistyped> MISTYPED =
      List.of(
          new Mistyped(Pattern.compile("(?<=[A-Za-z])[æÆ](?=[A-Za-z])"), '\'', "an apostrophe"),
          new Mistyped(Pattern.compile("(?<= )[ûù](?= )"), '-', "a dash"));
  private static final int CONTEXT = 12;

  private WrongCharacters() {}

  static List<Defect> find(GameText file) {
    List<Defect> defects = new ArrayList<>();
    for (int block : file.owners()) {
      List<String> strings = file.strings(block);
      for (int index = 0; index < strings.size(); index++) {
        TextKey key = new TextKey(file.kind(), block, index);
        String text = strings.get(index);
        for (Mistyped mistyped : MISTYPED) {
          mistyped
              .pattern
              .matcher(text)
              .results()
              .forEach(
                  found ->
                      defects.add(mistyped(key, text, found.start(), mistyped, strings.size())));
        }
        blankInWord(key, text).ifPresent(defects::add);
      }
    }
    return defects;
  }

  private static Defect mistyped(TextKey key, String text, int at, Mistyped mistyped, int strings) {
    String character = text.substring(at, at + 1);
    String fault =
        "byte 0x"
            + HexFormat.of().withUpperCase().formatHex(GameFont.encode(character))
            + " is "
            + mistyped.name
            + " in Windows-1252, but the game draws "
            + GameFont.drawn(character);
    Repair repair = new Repair.Replace(at, text.charAt(at), mistyped.meant);
    return new Defect(
        key,
        fault + excerpt(text, at),
        List.of(
            new Correction(
                key,
                strings,
                repair,
                "Corrected to " + mistyped.meant + " because " + fault + ".")));
  }

  private static Optional<Defect> blankInWord(TextKey key, String text) {
    String lacking = GameFont.lackingIn(key, text).replace("$", "");
    return IntStream.range(1, text.length() - 1)
        .filter(at -> text.charAt(at) >= ' ' && lacking.indexOf(text.charAt(at)) >= 0)
        .filter(
            at ->
                Character.isLetter(text.charAt(at - 1)) && Character.isLetter(text.charAt(at + 1)))
        .mapToObj(
            at ->
                new Defect(
                    key,
                    "the font lacks "
                        + GameFont.describe(text.charAt(at))
                        + ", and draws a blank"
                        + excerpt(text, at),
                    List.of()))
        .findFirst();
  }

  private static String excerpt(String text, int at) {
    return ": \""
        + GameFont.drawn(
            text.substring(Math.max(0, at - CONTEXT), Math.min(text.length(), at + CONTEXT)))
        + "\"";
  }
}
