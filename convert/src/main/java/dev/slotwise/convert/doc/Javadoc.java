package dev.slotwise.convert.doc;

import java.util.List;
import java.util.stream.Collectors;

/** Turns Javadoc into plain text. The result still needs escaping for wherever it is put. */
public final class Javadoc {
  /** A paragraph on one line, or the lines of a {@code <pre>}. */
  public record Block(String text, boolean preformatted) {
    /** Returns the text with one space wherever it had any. */
    public String oneLine() {
      return text.strip().replaceAll("\\s+", " ");
    }
  }

  private Javadoc() {}

  /** Returns the description, then what {@code @return} says, then the other block tags. */
  public static List<Block> blocks(String doc) {
    return new JavadocScanner(doc).scan();
  }

  /** Returns the first paragraph on one line, with the preformatted text that it leads into. */
  public static String summary(String doc) {
    List<Block> blocks = blocks(doc);
    int end = Math.min(1, blocks.size());
    while (end < blocks.size() && blocks.get(end).preformatted()) {
      end++;
    }
    return blocks.subList(0, end).stream().map(Block::oneLine).collect(Collectors.joining(" "));
  }
}
