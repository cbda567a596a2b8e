package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpMarkup;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.List;

/** Finds a {@code #} or {@code $} in a help body that the game would take for markup by mistake. */
final class Markup {
  private static final String BREAK_AT_START = "$ at the start";
  private static final String BREAK_INSIDE = "$ in the text";
  private static final String BREAK_AT_END = "$ at the end";

  private Markup() {}

  /**
   * Returns the faults of a help body in PO spelling. Its links are checked against the pages of
   * {@code file}.
   */
  static List<String> faultsOf(TextKey key, String text, GameText file) {
    if (!key.isBody()) {
      return List.of();
    }
    List<String> faults =
        new ArrayList<>(HelpMarkup.brokenLinks(PoSpelling.fromPo(key, text), file));
    if (text.startsWith("$")) {
      faults.add(BREAK_AT_START);
    }
    int inside = text.indexOf('$', 1);
    if (inside > 0 && inside < text.length() - 1) {
      faults.add(BREAK_INSIDE);
    }
    if (text.endsWith("$")) {
      faults.add(BREAK_AT_END);
    }
    return faults;
  }

  /** Returns an error for each fault that neither the base, the id nor a note has already. */
  static List<String> errorsOf(Wording wording, Base base, GameText built) {
    TextKey key = wording.key();
    String id = wording.entry().id();
    List<String> faults = new ArrayList<>(faultsOf(key, wording.entry().text(), built));
    if (faults.isEmpty() || base.textsAt(key).contains(wording.text())) {
      return List.of();
    }
    faults.removeAll(wording.noted(PoExport.MARKUP_NOTE));
    faults.removeAll(faultsOf(key, id, built));
    for (String held : base.textsAt(key)) {
      // Spelt as an export spells it beside this id, which may leave a $ at either end.
      faults.removeAll(
          faultsOf(key, PoSpelling.withEdgesLike(PoSpelling.toPo(key, held), id), built));
    }
    return faults.stream().map(fault -> wording.where() + fault + adviceFor(fault)).toList();
  }

  private static String adviceFor(String fault) {
    return fault.startsWith("$")
        ? " would break the line; write \\n for a break, and a word for the sign"
        : "; a link is #12label#, and the game cannot draw a # itself";
  }
}
