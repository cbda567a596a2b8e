package dev.slotwise.cli.translation;

import dev.slotwise.caesar2.text.TextKey;
import dev.slotwise.cli.po.PoEntry;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/**
 * What a PO entry asks for, in the game's own spelling.
 *
 * @param tolerated characters that the font may lack, since a game file holds them there already
 * @param sharedPage the page whose text it refers to, if it is such a reference
 */
record Wording(TextKey key, String text, String tolerated, OptionalInt sharedPage) {
  static Wording of(TextKey key, PoEntry entry, boolean allowUndrawable) {
    String text = PoSpelling.fromPo(key, entry.text());
    String noted =
        entry.notes().stream()
            .filter(note -> note.startsWith(PoExport.LACKING_NOTE + "[") && note.endsWith("]"))
            .map(note -> note.substring(PoExport.LACKING_NOTE.length() + 1, note.length() - 1))
            .collect(Collectors.joining());
    Matcher reference = PoSpelling.REFERENCE.matcher(entry.text());
    return new Wording(
        key,
        text,
        allowUndrawable ? text : PoSpelling.fromPo(key, entry.id() + noted),
        key.kind() == TextKey.Kind.PAGE && reference.matches()
            ? OptionalInt.of(Integer.parseInt(reference.group(1)))
            : OptionalInt.empty());
  }
}
