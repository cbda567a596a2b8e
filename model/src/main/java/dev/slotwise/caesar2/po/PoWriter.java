package dev.slotwise.caesar2.po;

import java.util.List;
import java.util.stream.Collectors;

/** Writes entries as gettext does, without wrapping: a string breaks only after its line ends. */
public final class PoWriter {
  private PoWriter() {}

  public static String toText(List<PoEntry> entries) {
    return entries.stream().map(PoWriter::entry).collect(Collectors.joining("\n"));
  }

  private static String entry(PoEntry entry) {
    StringBuilder out = new StringBuilder();
    entry.notes().stream()
        .flatMap(String::lines)
        .forEach(note -> out.append("#. ").append(note).append('\n'));
    if (entry.fuzzy()) {
      out.append("#, fuzzy\n");
    }
    entry.context().ifPresent(context -> out.append(field("msgctxt", context)));
    return out.append(field("msgid", entry.id()))
        .append(field("msgstr", entry.translation()))
        .toString();
  }

  private static String field(String keyword, String text) {
    List<String> lines = List.of(text.split("(?<=\n)"));
    return keyword
        + (lines.size() > 1 ? " \"\"\n" : " ")
        + lines.stream().map(line -> quoted(line) + "\n").collect(Collectors.joining());
  }

  private static String quoted(String text) {
    return '"'
        + text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\t", "\\t")
            .replace("\r", "\\r")
        + '"';
  }
}
