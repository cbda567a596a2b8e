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
  static String asJavadoc(String typed) {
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
