package dev.slotwise.caesar2.po;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a PO file into comments, keywords and strings. As in gettext, any white space separates
 * them.
 */
final class PoScanner {
  private static final String ESCAPES = "ntr\\\"abfv";
  private static final String ESCAPED = "\n\t\r\\\"\007\b\f\013";
  private static final Pattern COMMENT = Pattern.compile("#[^\n]*");
  private static final Pattern KEYWORD =
      Pattern.compile("(?:msgctxt|msgid_plural|msgid|msgstr|domain)\\b(?: *\\[)?");

  /** A byte by its number, which is how {@code msgcat --escape} writes all beyond ASCII. */
  private static final Pattern NUMERIC =
      Pattern.compile("x0*(\\p{XDigit}{1,2})(?!\\p{XDigit})|([0-3][0-7]{2}|[0-7]{1,2}(?![0-7]))");

  private final String text;
  private final Charset charset;
  private final Matcher matcher;
  private final ByteArrayOutputStream escapedBytes = new ByteArrayOutputStream();
  private int position;
  private int line = 1;

  PoScanner(String text, Charset charset) {
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    this.charset = charset;
    this.matcher = COMMENT.matcher(this.text);
  }

  /** Decodes strictly; {@code lineAfter} tells the line of a fault from the text before it. */
  static String decode(byte[] bytes, Charset charset, ToIntFunction<String> lineAfter)
      throws PoFormatException {
    CharBuffer text = CharBuffer.allocate(2 * bytes.length);
    boolean failed = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    String decoded = text.flip().toString();
    if (failed) {
      throw new PoFormatException(
          lineAfter.applyAsInt(decoded),
          "the text is not " + charset + "; save it so, or name its charset in the header");
    }
    return decoded;
  }

  int line() {
    return line;
  }

  /** Moves to the next token, and returns whether there is one. */
  boolean hasNext() {
    for (; position < text.length(); position++) {
      if (at("\\\n")) {
        continue;
      }
      if (!Character.isWhitespace(text.charAt(position))) {
        return true;
      }
      line += at("\n") ? 1 : 0;
    }
    return false;
  }

  boolean atString() {
    return hasNext() && at("\"");
  }

  Optional<String> comment() {
    return take(COMMENT);
  }

  Optional<String> keyword() {
    return take(KEYWORD);
  }

  /** Reads the strings after a keyword, and returns their text under the number of each line. */
  SortedMap<Integer, String> strings() throws PoFormatException {
    int keywordLine = line;
    if (!atString()) {
      throw new PoFormatException(keywordLine, "expected a string in straight double quotes");
    }
    SortedMap<Integer, StringBuilder> parts = new TreeMap<>();
    int lastLine = line;
    while (atString()) {
      string(parts);
      lastLine = line;
    }
    endEscapedBytes(parts, lastLine);
    if (hasNext() && line == lastLine && !at("#") && !lookingAt(KEYWORD)) {
      throw new PoFormatException(
          line, "text follows the closing quote; write a quote inside a string as \\\"");
    }
    SortedMap<Integer, String> lines = new TreeMap<>();
    parts.forEach((number, part) -> lines.put(number, part.toString()));
    return Collections.unmodifiableSortedMap(lines);
  }

  private void string(SortedMap<Integer, StringBuilder> parts) throws PoFormatException {
    position++;
    while (!at("\"")) {
      if (position == text.length() || at("\n")) {
        throw new PoFormatException(line, "the string has no closing quote");
      }
      char c = text.charAt(position++);
      if (c != '\\') {
        endEscapedBytes(parts, line).append(c);
      } else if (at("\n")) {
        position++;
        line++;
      } else if (take(NUMERIC).isPresent()) {
        escapedBytes.write(
            matcher.group(1) != null
                ? Integer.parseInt(matcher.group(1), 16)
                : Integer.parseInt(matcher.group(2), 8));
      } else if (position < text.length() && ESCAPES.indexOf(text.charAt(position)) >= 0) {
        endEscapedBytes(parts, line).append(ESCAPED.charAt(ESCAPES.indexOf(text.charAt(position))));
        position++;
      } else {
        throw new PoFormatException(line, "unknown escape; write a backslash as \\\\");
      }
    }
    position++;
  }

  /**
   * Escaped bytes are decoded only when their run ends, since a character may go on in the next
   * string. Returns the line's text so far.
   */
  private StringBuilder endEscapedBytes(SortedMap<Integer, StringBuilder> parts, int number)
      throws PoFormatException {
    StringBuilder part = parts.computeIfAbsent(number, first -> new StringBuilder());
    if (escapedBytes.size() > 0) {
      part.append(decode(escapedBytes.toByteArray(), charset, before -> number));
      escapedBytes.reset();
    }
    return part;
  }

  private boolean at(String start) {
    return text.startsWith(start, position);
  }

  private boolean lookingAt(Pattern token) {
    return matcher.usePattern(token).region(position, text.length()).lookingAt();
  }

  private Optional<String> take(Pattern token) {
    if (!lookingAt(token)) {
      return Optional.empty();
    }
    position = matcher.end();
    return Optional.of(matcher.group());
  }
}
