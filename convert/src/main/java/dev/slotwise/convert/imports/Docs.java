package dev.slotwise.convert.imports;

import dev.slotwise.schema.text.Escapes;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns foreign comments into Javadoc. */
public final class Docs {
  private Docs() {}

  /** Keeps the lines and paragraphs of a plain text. Nothing in it becomes a tag or markup. */
  public static String javadoc(String plain) {
    return Pattern.compile("\\R\\s*\\R")
        .splitAsStream(plain.replace("\r\n", "\n").strip())
        .map(paragraph -> paragraph.lines().map(Escapes::javadoc).collect(Collectors.joining("\n")))
        .collect(Collectors.joining("\n\n<p>"));
  }
}
