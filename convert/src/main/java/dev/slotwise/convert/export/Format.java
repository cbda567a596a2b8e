package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import java.util.regex.Pattern;

/** The notations that a layout can be written in. */
public enum Format {
  MARKDOWN,
  KSY,
  HEXPAT,
  C;

  /** Returns whether a text starts as an export in this format does. */
  public boolean isExport(String start) {
    String pattern =
        switch (this) {
          case MARKDOWN -> "# .*?^%s";
          case KSY -> "# %s";
          case HEXPAT -> "/\\* %s.*?^#pragma array_limit";
          case C -> "/\\* %s.*?^#ifndef SLOTWISE_";
        };
    return Pattern.compile("(?sm)\\uFEFF?" + pattern.formatted(Catalogue.PROVENANCE))
        .matcher(start)
        .lookingAt();
  }

  /** Returns one self-contained file for a layout that has passed the checks. */
  public String render(Layout root) {
    Catalogue catalogue = new Catalogue(root);
    return switch (this) {
      case MARKDOWN -> new MarkdownReference(catalogue).render();
      case KSY ->
          YamlWriter.write(Notes.settled(notes -> new KaitaiSpec(catalogue, notes).build()));
      case HEXPAT -> ImHexPattern.of(catalogue);
      case C -> new CHeader(catalogue).render();
    };
  }
}
