package dev.slotwise.cli.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpFile;
import dev.slotwise.caesar2.text.TextFile;
import dev.slotwise.caesar2.text.TextKey;
import dev.slotwise.cli.po.PoEntry;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game file made by laying the strings of a PO file over a base, which gives all that a PO file
 * cannot hold: pictures, speech, spare bytes, and any string that it leaves out.
 *
 * @param notices one for each entry that the base has no string for
 * @param otherFileKeys how many entries belong to the game's other text file
 */
public record PoBuild(GameText file, List<String> notices, int otherFileKeys) {
  /**
   * Builds a file. Entries match by key alone.
   *
   * @param allowUndrawable whether a translation may bring in characters that the font lacks
   * @throws IllegalArgumentException if entries contradict each other or pass a limit of the game;
   *     each line of the message names a string
   */
  public static PoBuild of(List<PoEntry> entries, GameText base, boolean allowUndrawable) {
    BuildReport report = new BuildReport();
    NavigableMap<TextKey, Wording> wordings = new TreeMap<>();
    int otherFileKeys = 0;
    for (PoEntry entry : entries) {
      Optional<TextKey> key = entry.context().flatMap(TextKey::parse);
      String where = entry.line().isPresent() ? " on line " + entry.line().getAsInt() : "";
      if (key.isEmpty() && !entry.isHeader()) {
        report.notices.add(
            entry.context().map(PoBuild::printable).orElse("an entry with no msgctxt")
                + where
                + ": left out; a key looks like 0x2f/3 or help/12/1");
      } else if (key.isPresent() && key.get().kind() != base.kind()) {
        otherFileKeys++;
      } else if (key.isPresent()
          && wordings.put(key.get(), Wording.of(key.get(), entry, allowUndrawable)) != null) {
        report.error(key.get() + ": the key stands a second time" + where);
      }
    }
    if (wordings.isEmpty() && !base.owners().isEmpty()) {
      throw new IllegalArgumentException(
          "the PO file has no entry for this base"
              + (otherFileKeys > 0
                  ? "; its " + otherFileKeys + " keys belong to the game's other text file"
                  : ""));
    }
    GameText file =
        base instanceof TextFile text
            ? new GroupOverlay(text, wordings, report).build()
            : new PageOverlay((HelpFile) base, wordings, report).build();
    return new PoBuild(file, List.copyOf(report.notices), otherFileKeys);
  }

  /** Keeps a stranger's text on one line, and from steering a terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }
}
