package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.po.PoWriter;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpFile;
import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Writes one game file as PO entries.
 *
 * @param source the file whose text is each {@code msgid}; without one, the export is a template
 * @param languageCode the language, for a file that does not tell it
 */
public record PoExport(
    Corrected subject, Optional<GameText> source, Optional<String> languageCode) {
  /**
   * Starts a comment that lists the undrawable characters which the exported file holds already. A
   * build then accepts them.
   */
  static final String LACKING_NOTE = "Not in the game's font: ";

  /** Starts a comment that does the same for a broken link, or for a line end that is written $. */
  static final String MARKUP_NOTE = "As in the exported file: ";

  public PoExport {
    if (source.isPresent() && source.get().kind() != subject.file().kind()) {
      throw new RefusedTextException(
          "the source is not of the same kind: give C2.ENG for C2.ENG, and HELP.ENG for HELP.ENG");
    }
    if (languageCode.isPresent()
        && !languageCode.get().matches("[A-Za-z]{2,3}([_@-][A-Za-z0-9]+){0,4}")) {
      throw new RefusedTextException("a language is a code such as de or pt_BR");
    }
  }

  /** Exports a file as it is, as a template. */
  public static PoExport of(GameText file) {
    return new PoExport(Corrected.not(file), Optional.empty(), Optional.empty());
  }

  public String toText() {
    List<PoEntry> entries = new ArrayList<>(List.of(header()));
    Map<TextKey, String> sourceTexts = source.map(file -> textsOf(file, Set.of())).orElse(Map.of());
    textsOf(subject.file(), sourceTexts.keySet())
        .forEach((key, text) -> entries.add(entry(key, text, sourceTexts.getOrDefault(key, text))));
    return PoWriter.toText(entries);
  }

  private PoEntry entry(TextKey key, String text, String sourceText) {
    List<String> notes = new ArrayList<>(subject.reasons().getOrDefault(key, List.of()));
    // An empty translation would fall back on the id.
    if (source.isEmpty() || text.isEmpty()) {
      return PoEntry.of(key.toString(), text, "", notes);
    }
    String lacking = Characters.undrawableIn(key, subject.file().stored(key).orElse(""));
    if (!lacking.isEmpty() && subject.file().ownerOf(key.block()) == key.block()) {
      notes.add(LACKING_NOTE + "[" + PoSpelling.toPo(TextKey.group(0, 0), lacking) + "]");
    }
    String id = PoSpelling.withEdgesLike(sourceText, text);
    String translation = PoSpelling.withEdgesLike(text, id);
    Markup.faultsOf(key, translation, subject.file())
        .forEach(fault -> notes.add(MARKUP_NOTE + "[" + fault + "]"));
    return PoEntry.of(
        key.toString(), PoSpelling.withEdgesLike(id, translation), translation, notes);
  }

  /**
   * Returns a file's strings as PO spells them. A blank help body is left out unless the source has
   * a body there, which a build over the source would otherwise keep.
   */
  static Map<TextKey, String> textsOf(GameText file, Set<TextKey> inSource) {
    Map<TextKey, String> texts = new LinkedHashMap<>();
    for (int block = 1; block < file.blockCount(); block++) {
      int owner = file.ownerOf(block);
      TextKey first = new TextKey(file.kind(), block, 0);
      if (owner == block) {
        List<String> strings =
            file instanceof HelpFile help ? help.meaningfulStrings(block) : file.strings(block);
        for (int index = 0; index < strings.size(); index++) {
          TextKey key = first.withIndex(index);
          texts.put(key, PoSpelling.toPo(key, strings.get(index)));
        }
        TextKey body = TextKey.page(block, 1);
        if (inSource.contains(body)) {
          file.stored(body).ifPresent(blank -> texts.putIfAbsent(body, blank));
        }
      } else if (file instanceof HelpFile) {
        for (int slot = 0; slot < HelpFile.SLOTS; slot++) {
          if (texts.containsKey(TextKey.page(owner, slot))) {
            texts.put(first.withIndex(slot), "@" + owner);
          }
        }
      }
    }
    return texts;
  }

  private PoEntry header() {
    GameText file = subject.file();
    Optional<Language> language =
        languageCode.isPresent() ? Language.withCode(languageCode.get()) : Language.of(file);
    StringJoiner fields =
        new StringJoiner("\n", "", "\n")
            .add("Project-Id-Version: Caesar II")
            .add("PO-Revision-Date: ")
            .add("Last-Translator: ")
            .add("Language-Team: ")
            .add("MIME-Version: 1.0")
            .add("Content-Type: text/plain; charset=UTF-8")
            .add("Content-Transfer-Encoding: 8bit")
            .add("Language: " + languageCode.or(() -> language.map(Language::code)).orElse(""));
    language.ifPresent(known -> fields.add("X-C2-Name: " + known.name()));
    file.stored(Language.TELLTALE)
        .ifPresent(menu -> fields.add("X-C2-Detect: " + PoSpelling.toPo(Language.TELLTALE, menu)));
    language
        .filter(known -> source.isPresent())
        .ifPresent(known -> fields.add("Plural-Forms: " + known.pluralForms()));
    return PoEntry.header(fields.toString());
  }
}
