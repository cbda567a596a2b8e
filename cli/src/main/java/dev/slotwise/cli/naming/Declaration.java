package dev.slotwise.cli.naming;

import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A method to be written into an interface.
 *
 * @param doc what the user typed, or empty
 */
record Declaration(String doc, List<String> annotations, String method) {
  List<String> lines(boolean oneLine) {
    List<String> lines = new ArrayList<>();
    String text = Escapes.javadoc(doc);
    if (!text.isEmpty()) {
      lines.add("/** " + text + " */");
    }
    List<String> parts = Stream.concat(annotations.stream(), Stream.of(method)).toList();
    lines.addAll(oneLine ? List.of(String.join(" ", parts)) : parts);
    return lines;
  }
}
