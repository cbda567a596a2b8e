package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpFile;
import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextFile;
import dev.slotwise.caesar2.text.TextKey;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A game file made by laying the strings of a PO file over a base, which gives all that a PO file
 * cannot hold: pictures, speech, spare bytes, and any string that it leaves out.
 *
 * @param notices one for each entry that the base has no string for
 * @param otherFileKeys how many entries belong to the game's other text file
 * @param replacedByIds the strings of the base that gave way to the {@code msgid} of a fuzzy or
 *     untranslated entry
 */
public record PoBuild(
    GameText file,
    List<String> notices,
    int otherFileKeys,
    Tally tally,
    List<TextKey> replacedByIds) {
  private static final int KEYS_NAMED = 5;

  /**
   * Builds a file. Entries match by key alone.
   *
   * @param allowUndrawable whether a translation may bring in characters that the font lacks
   * @throws RefusedTextException if entries contradict each other, pass a limit of the game, break
   *     its markup, or would put a {@code msgid} over other text of the base; each line of the
   *     message names a string
   */
  public static PoBuild of(List<PoEntry> entries, GameText base, boolean allowUndrawable) {
    PoBuild build = allowingIds(entries, base, allowUndrawable);
    if (!build.replacedByIds.isEmpty()) {
      throw new RefusedTextException(
          build.describeReplaced() + "; translate them, or allow it with PoBuild.allowingIds");
    }
    return build;
  }

  /** As {@link #of}, but a {@code msgid} may take the place of other text of the base. */
  public static PoBuild allowingIds(List<PoEntry> entries, GameText base, boolean allowUndrawable) {
    Base held = Base.of(base);
    BuildReport report = new BuildReport(held, allowUndrawable);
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
      } else if (key.isPresent() && wordings.put(key.get(), Wording.of(key.get(), entry)) != null) {
        report.error(key.get() + ": the key stands a second time" + where);
      }
    }
    if (wordings.isEmpty() && !base.owners().isEmpty()) {
      throw new RefusedTextException(
          "the PO file has no entry for this base"
              + (otherFileKeys > 0
                  ? "; its " + otherFileKeys + " keys belong to the game's other text file"
                  : ""));
    }
    GameText file =
        base instanceof TextFile text
            ? new GroupMerge(text, wordings, report).build()
            : new PageMerge((HelpFile) base, wordings, report).build();
    long missing =
        PoExport.textsOf(base, Set.of()).keySet().stream()
            .filter(key -> !wordings.containsKey(key))
            .count();
    return new PoBuild(
        file,
        List.copyOf(report.notices),
        otherFileKeys,
        Tally.of(wordings.values().stream().map(Wording::entry).toList(), (int) missing),
        wordings.values().stream()
            .filter(wording -> held.losesTextToTheId(wording, file))
            .map(Wording::key)
            .toList());
  }

  /** Tells of {@link #replacedByIds} in one line, which names the first few. */
  public String describeReplaced() {
    int more = replacedByIds.size() - KEYS_NAMED;
    return replacedByIds.stream()
            .limit(KEYS_NAMED)
            .map(TextKey::toString)
            .collect(Collectors.joining(", "))
        + (more > 0 ? " and " + more + " more" : "")
        + ": fuzzy or untranslated, so the msgid replaces other text of the base";
  }

  /** Keeps a stranger's text on one line, and from steering a terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }
}
