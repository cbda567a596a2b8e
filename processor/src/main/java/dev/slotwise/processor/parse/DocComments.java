package dev.slotwise.processor.parse;

import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Removes from a doc comment what compilers, and their versions, hand over differently. */
final class DocComments {
  /** ecj leaves these undecoded. A pair of backslashes is matched so that it starts no escape. */
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  /** ecj keeps the extra stars of a comment that closes with several. */
  private static final Pattern CLOSING_STARS = Pattern.compile("(?<=\\s)\\*+\\z");

  private DocComments() {}

  static String normalize(String comment) {
    String decoded =
        UNICODE_ESCAPE
            .matcher(CLOSING_STARS.matcher(comment).replaceFirst(""))
            .replaceAll(escape -> Matcher.quoteReplacement(decode(escape)));
    return decoded.lines().map(String::strip).collect(Collectors.joining("\n")).strip();
  }

  private static String decode(MatchResult escape) {
    return escape.group(1) == null
        ? escape.group()
        : Character.toString(HexFormat.fromHexDigits(escape.group(1)));
  }
}
