package dev.slotwise.cli.naming;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A method to be written into an interface.
 *
 * @param doc what the user typed, or empty
 */
record Declaration(String doc, List<String> annotations, String method) {
  private static final Pattern ANNOTATION = Pattern.compile("@[\\w.]+(\\([^)]*\\))? ");

  /**
   * Takes apart a line of {@code JavaPrinter}, whose annotations hold no parentheses of their own.
   */
  static Declaration of(String doc, String line) {
    List<String> annotations =
        ANNOTATION.matcher(line).results().map(found -> found.group().strip()).toList();
    return new Declaration(doc, annotations, ANNOTATION.matcher(line).replaceAll(""));
  }

  List<String> lines(boolean oneLine) {
    List<String> lines = new ArrayList<>();
    String text = asJavadoc(doc);
    if (!text.isEmpty()) {
      lines.add("/** " + text + " */");
    }
    List<String> parts = Stream.concat(annotations.stream(), Stream.of(method)).toList();
    lines.addAll(oneLine ? List.of(String.join(" ", parts)) : parts);
    return lines;
  }

  /** Returns one line in which nothing is a tag, markup, an escape or the comment's end. */
  private static String asJavadoc(String typed) {
    String text =
        typed
            .replaceAll("[\\s\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+", " ")
            .strip()
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;");
    return Pattern.compile("@|(?<=\\*)/|\\\\(?=u)|^\\*|\\*$|\\p{Cf}")
        .matcher(text)
        .replaceAll(found -> "&#" + found.group().codePointAt(0) + ";");
  }
}
