package dev.slotwise.caesar2.po;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;

/**
 * One entry of a PO file. The header is the entry with no context and an empty id.
 *
 * @param notes the extracted comments, written {@code #.}
 * @param line where it starts in the file that it was read from
 * @param textByLine the parts of {@link #text}, under their lines in that file
 */
public record PoEntry(
    Optional<String> context,
    String id,
    String translation,
    boolean fuzzy,
    List<String> notes,
    OptionalInt line,
    SortedMap<Integer, String> textByLine) {
  public PoEntry {
    notes = List.copyOf(notes);
  }

  private PoEntry(Optional<String> context, String id, String translation, List<String> notes) {
    this(context, id, translation, false, notes, OptionalInt.empty(), Collections.emptySortedMap());
  }

  public static PoEntry of(String context, String id, String translation, List<String> notes) {
    return new PoEntry(Optional.of(context), id, translation, notes);
  }

  public static PoEntry header(String fields) {
    return new PoEntry(Optional.empty(), "", fields, List.of());
  }

  public boolean isHeader() {
    return context.isEmpty() && id.isEmpty();
  }

  public boolean isTranslated() {
    return !fuzzy && !translation.isEmpty();
  }

  /** Returns the text to use: an empty or fuzzy translation falls back on the id. */
  public String text() {
    return isTranslated() ? translation : id;
  }
}
