package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds bytes that the font draws wrongly: punctuation of Windows-1252, and blanks inside words.
 */
final class WrongCharacters {
  /** Where the byte of {@code stored} was typed under Windows, and stands for {@code meant}. */
  private record Mistyped(char stored, Pattern place, char meant, String name) {
    static Mistyped between(String neighbour, char stored, char meant, String name) {
      Pattern place = Pattern.compile("(?<=" + neighbour + ")" + stored + "(?=" + neighbour + ")");
      return new Mistyped(stored, place, meant, name);
    }
  }

  private static final List<Mistyped> MISTYPED =
      List.of(
          Mistyped.between("[A-Za-z]", 'æ', '\'', "an apostrophe"),
          Mistyped.between("[A-Za-z]", 'Æ', '\'', "an apostrophe"),
          Mistyped.between(" ", 'û', '-', "a dash"),
          Mistyped.between(" ", 'ù', '-', "a dash"));
  private static final int CONTEXT = 12;

  private WrongCharacters() {}

  static List<Defect> find(GameText file) {
    List<Defect> defects = new ArrayList<>();
    for (int block : file.owners()) {
      List<String> strings = file.strings(block);
      for (int index = 0; index < strings.size(); index++) {
        TextKey key = new TextKey(file.kind(), block, index);
        String text = strings.get(index);
        if (text.isEmpty()) {
          continue;
        }
        for (Mistyped mistyped : MISTYPED) {
          List<Integer> positions =
              mistyped.place.matcher(text).results().map(MatchResult::start).toList();
          if (!positions.isEmpty()) {
            defects.add(mistyped(key, text, positions, mistyped, strings.size()));
          }
        }
        blankInWord(key, text).ifPresent(defects::add);
      }
    }
    return defects;
  }

  private static Defect mistyped(
      TextKey key, String text, List<Integer> positions, Mistyped mistyped, int strings) {
    String character = String.valueOf(mistyped.stored);
    String fault =
        "byte 0x%s is %s in Windows-1252, but the game draws %s"
            .formatted(
                HexFormat.of().withUpperCase().formatHex(GameFont.encode(character)),
                mistyped.name,
                GameFont.drawn(character));
    Repair repair = new Repair.Replace(positions, mistyped.stored, mistyped.meant);
    return new Defect(
        key,
        fault
            + excerpt(text, positions.get(0))
            + (positions.size() > 1
                ? ", and " + (positions.size() - 1) + " more in this string"
                : ""),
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
                    "the font lacks %s, and draws a blank%s"
                        .formatted(GameFont.describe(text.charAt(at)), excerpt(text, at)),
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
