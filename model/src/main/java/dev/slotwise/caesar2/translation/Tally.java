package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.po.PoEntry;
import java.util.List;

/**
 * How far a PO file's entries for one game file are translated, counted as {@code msgfmt} counts.
 *
 * @param missing how many strings of the base have no entry, and so stay as they are
 */
public record Tally(int translated, int fuzzy, int untranslated, int missing) {
  static Tally of(List<PoEntry> entries, int missing) {
    int translated = (int) entries.stream().filter(PoEntry::isTranslated).count();
    int empty = (int) entries.stream().filter(entry -> entry.translation().isEmpty()).count();
    return new Tally(translated, entries.size() - translated - empty, empty, missing);
  }
}
