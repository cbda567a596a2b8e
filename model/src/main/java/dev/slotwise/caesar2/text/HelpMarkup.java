package dev.slotwise.caesar2.text;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A help body's markup: {@code $} ends a line, and {@code #12text#} links text to page 12. */
final class HelpMarkup {
  /** An unclosed link runs to the end of the body. */
  private static final Pattern LINK = Pattern.compile("#\\d*([^#]*)#?");

  private HelpMarkup() {}

  static int linkCount(String body) {
    return (int) LINK.matcher(body).results().count();
  }

  static String drawn(String body) {
    return Stream.of(LINK.matcher(body).replaceAll("$1").split("\\$", -1))
        .map(GameFont::drawn)
        .collect(Collectors.joining("\n"));
  }
}
