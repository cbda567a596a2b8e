package dev.slotwise.caesar2.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.po.PoFormatException;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.TextKey;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells whether an export may take the place of a file that exists. */
public final class PoReplacement {
  private static final String OF_ANOTHER_KIND = "it is no PO file of the game's text";

  private PoReplacement() {}

  /**
   * Returns why replacing a file would lose something, as a clause such as "it holds 2 translations
   * that the new file lacks, the first on line 12". Fuzzy and obsolete translations count too.
   *
   * @param existing the bytes of the file; an empty one has nothing to lose
   * @param replacement the PO text that is about to be written
   */
  public static Optional<String> lossOf(byte[] existing, String replacement) {
    byte[] bytes = replacement.getBytes(UTF_8);
    if (existing.length == 0 || Arrays.equals(existing, bytes)) {
      return Optional.empty();
    }
    List<PoEntry> next;
    try {
      next = PoReader.parseWithObsolete(bytes);
    } catch (PoFormatException malformed) {
      throw new IllegalArgumentException("the new text: " + malformed.getMessage(), malformed);
    }
    try {
      return lossBetween(PoReader.parseWithObsolete(existing), next);
    } catch (PoFormatException malformed) {
      return Optional.of(OF_ANOTHER_KIND + " (" + malformed.getMessage() + ")");
    }
  }

  private static Optional<String> lossBetween(List<PoEntry> old, List<PoEntry> next) {
    Set<TextKey.Kind> kinds = kindsOf(old);
    if (kinds.isEmpty()) {
      return Optional.of(OF_ANOTHER_KIND);
    }
    if (!kindsOf(next).containsAll(kinds)) {
      return Optional.of("it holds the text of the game's other text file");
    }
    Set<List<String>> kept =
        next.stream().map(PoReplacement::translationOf).collect(Collectors.toSet());
    List<PoEntry> lost =
        old.stream()
            .filter(entry -> !entry.isHeader() && !entry.translation().isEmpty())
            .filter(entry -> !kept.contains(translationOf(entry)))
            .toList();
    if (lost.isEmpty()) {
      return Optional.empty();
    }
    String what =
        lost.size() == 1
            ? " translation that the new file lacks, on line "
            : " translations that the new file lacks, the first on line ";
    return Optional.of("it holds " + lost.size() + what + lost.get(0).line().orElseThrow());
  }

  private static Set<TextKey.Kind> kindsOf(List<PoEntry> entries) {
    return entries.stream()
        .flatMap(entry -> entry.context().flatMap(TextKey::parse).stream())
        .map(TextKey::kind)
        .collect(Collectors.toSet());
  }

  /** Returns the key and the translation, in one spelling of the several that a build takes. */
  private static List<String> translationOf(PoEntry entry) {
    return entry
        .context()
        .flatMap(TextKey::parse)
        .map(key -> List.of(key.toString(), PoSpelling.fromPo(key, entry.translation())))
        .orElse(List.of(entry.context().orElse(""), entry.translation()));
  }
}
