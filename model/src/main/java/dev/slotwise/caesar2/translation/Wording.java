package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.text.TextKey;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;

/**
 * What a PO entry asks for.
 *
 * @param text the entry's text in the game's own spelling
 * @param sharedPage the page whose text it refers to, if it is such a reference
 */
record Wording(TextKey key, PoEntry entry, String text, OptionalInt sharedPage) {
  static Wording of(TextKey key, PoEntry entry) {
    Matcher reference = PoSpelling.REFERENCE.matcher(entry.text());
    boolean shares = key.kind() == TextKey.Kind.PAGE && reference.matches();
    OptionalInt page =
        shares ? OptionalInt.of(Integer.parseInt(reference.group(1))) : OptionalInt.empty();
    return new Wording(key, entry, PoSpelling.fromPo(key, entry.text()), page);
  }

  /** Returns what stands in brackets in each of the entry's notes that start with a label. */
  List<String> noted(String label) {
    return entry.notes().stream()
        .filter(note -> note.startsWith(label + "[") && note.endsWith("]"))
        .map(note -> note.substring(label.length() + 1, note.length() - 1))
        .toList();
  }

  /** Starts a message about the entry. */
  String where() {
    return entry.line().isPresent() ? where(entry.line().getAsInt()) : key + ": ";
  }

  String where(int line) {
    return key + ": line " + line + ": ";
  }
}
