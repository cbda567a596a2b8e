package dev.slotwise.caesar2.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A help body's markup: {@code $} ends a line, and {@code #12text#} links text to page 12. */
public final class HelpMarkup {
  /** An unclosed link runs to the end of the body. */
  private static final Pattern LINK = Pattern.compile("#(\\d*)([^#]*)(#?)");

  private static final Pattern PAGE = Pattern.compile("[1-9]\\d{0,8}");

  private HelpMarkup() {}

  /** Describes the links of a body that are not closed, or lead to no page of a file. */
  public static List<String> brokenLinks(String body, GameText file) {
    return Stream.concat(deadLinks(body, file).stream(), unclosedLinks(body).stream()).toList();
  }

  static List<String> deadLinks(String body, GameText file) {
    return LINK.matcher(body)
        .results()
        .filter(
            link ->
                !PAGE.matcher(link.group(1)).matches()
                    || file.strings(Integer.parseInt(link.group(1))).isEmpty())
        .map(link -> nameOf(link) + " leads to no page with text")
        .distinct()
        .toList();
  }

  /** A {@code #} before a digit was meant to open the next link, though the game closes on it. */
  private static List<String> unclosedLinks(String body) {
    return LINK.matcher(body)
        .results()
        .filter(
            link ->
                link.group(3).isEmpty()
                    || (link.end() < body.length() && Character.isDigit(body.charAt(link.end()))))
        .map(link -> nameOf(link) + " is not closed")
        .distinct()
        .toList();
  }

  private static String nameOf(MatchResult link) {
    return link.group(1).isEmpty() ? "a link with no number" : "the link #" + link.group(1);
  }

  static int linkCount(String body) {
    return (int) LINK.matcher(body).results().count();
  }

  static String drawn(String body) {
    return Stream.of(LINK.matcher(body).replaceAll("$2").split("\\$", -1))
        .map(GameFont::drawn)
        .collect(Collectors.joining("\n"));
  }
}
