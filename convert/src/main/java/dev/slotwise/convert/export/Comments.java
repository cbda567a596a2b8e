package dev.slotwise.convert.export;

import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Javadoc, and facts about a slot, as text that every format can hold once it has quoted it. */
final class Comments {
  private static final int WIDTH = 92;
  private static final Pattern NO_CHARACTER = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");
  private static final Pattern COMMENT_SYNTAX = Pattern.compile("\\*(?=/)|/(?=\\*)|\\?(?=\\?)");

  private Comments() {}

  /** Returns the paragraphs, each one line with no control character. */
  static List<String> paragraphs(String javadoc) {
    return Javadoc.blocks(javadoc).stream().map(block -> printable(block.oneLine())).toList();
  }

  /** Spells out control characters, and replaces what UTF-8 or YAML cannot hold. */
  static String printable(String line) {
    return Escapes.printable(NO_CHARACTER.matcher(line).replaceAll("\uFFFD"));
  }

  /** Returns the Javadoc on one line. */
  static String line(String javadoc) {
    return String.join(" ", paragraphs(javadoc));
  }

  /**
   * Returns a slot's Javadoc and meaning on one line, and how to index it where a grid is written
   * flat.
   */
  static String ofFlat(Layout owner, Slot slot) {
    String order =
        slot.dimensions().size() > 1 ? " A grid " + dimensions(slot) + ", last index fastest." : "";
    return Meanings.after((line(slot.doc()) + order).strip(), owner, slot);
  }

  /** Returns, say, {@code [y: 80][x: 80]}. */
  static String dimensions(Slot slot) {
    return slot.dimensions().stream()
        .map(
            dimension -> "[" + Escapes.printable(dimension.name()) + ": " + dimension.count() + "]")
        .collect(Collectors.joining());
  }

  /** Returns, say, {@code 80 * 80}. */
  static String product(Slot slot) {
    return slot.dimensions().stream()
        .map(dimension -> Integer.toString(dimension.count()))
        .collect(Collectors.joining(" * "));
  }

  static String codes(Enumeration.Constant constant) {
    return constant.codes().stream().map(CodeRange::toString).collect(Collectors.joining(", "));
  }

  /** Breaks up whatever would open or close a C comment, or make a trigraph. */
  static String inert(String text) {
    return COMMENT_SYNTAX.matcher(text).replaceAll("$0 ");
  }

  /** Returns a block comment, within which a backslash at the end of a line does no harm. */
  static String comment(String text) {
    List<String> lines = new ArrayList<>();
    String safe = inert(text).strip();
    int start = 0;
    while (safe.length() - start > WIDTH) {
      int end = safe.lastIndexOf(' ', start + WIDTH);
      end = end > start ? end : safe.indexOf(' ', start + WIDTH);
      if (end < 0) {
        break;
      }
      lines.add(safe.substring(start, end));
      start = end + 1;
    }
    lines.add(safe.substring(start));
    return "/* " + String.join("\n * ", lines) + " */";
  }

  /** Returns a comment that gives a Java name, then the Javadoc if there is any. */
  static String comment(String name, String javadoc) {
    return labelled(name, line(javadoc));
  }

  /** Returns a comment that gives a Java name, then a line of plain text if there is any. */
  static String labelled(String name, String text) {
    return comment(Escapes.printable(name) + (text.isEmpty() ? "" : ": " + text));
  }
}
