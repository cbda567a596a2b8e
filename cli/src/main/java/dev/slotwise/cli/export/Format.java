package dev.slotwise.cli.export;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.processor.schema.Layout;
import java.util.stream.Stream;

/** The notations that a layout can be written in. */
public enum Format {
  MARKDOWN,
  KSY,
  HEXPAT,
  C;

  /** Finds a format by its name in any letter case. */
  public static Format named(String typed) {
    return Stream.of(values())
        .filter(format -> format.name().equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    Escapes.quoted(typed) + " is not a format; give markdown, ksy, hexpat or c"));
  }

  /** Returns one self-contained file for a layout that has passed the checks. */
  public String render(Layout root) {
    Catalogue catalogue = new Catalogue(root);
    return switch (this) {
      case MARKDOWN -> new MarkdownReference(catalogue).render();
      case KSY -> new KaitaiSpec(catalogue).render();
      case HEXPAT -> new ImHexPattern(catalogue).render();
      case C -> new CHeader(catalogue).render();
    };
  }
}
