package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpEditor;
import dev.slotwise.caesar2.text.HelpFile;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Puts a PO file's strings into {@code HELP.ENG}. A translation may change which pages share their
 * text.
 */
final class PageMerge {
  private final HelpFile base;
  private final BuildReport report;
  private final HelpEditor editor;
  private final Map<Integer, List<Wording>> texts = new TreeMap<>();
  private final Map<Integer, Integer> references = new TreeMap<>();

  PageMerge(HelpFile base, NavigableMap<TextKey, Wording> wordings, BuildReport report) {
    this.base = base;
    this.report = report;
    this.editor = base.edit();
    wordings.values().stream()
        .collect(
            Collectors.groupingBy(
                wording -> wording.key().block(), TreeMap::new, Collectors.toList()))
        .forEach(this::sort);
  }

  private void sort(int page, List<Wording> slots) {
    OptionalInt shared = slots.get(0).sharedPage();
    if (page < 1 || page >= base.blockCount()) {
      slots.forEach(
          slot ->
              report.notice(
                  slot.key(), "left out; the base has pages 1 to " + (base.blockCount() - 1)));
    } else if (slots.stream().anyMatch(slot -> !slot.sharedPage().equals(shared))) {
      report.error(
          slots.get(0).key()
              + ": the page mixes text and references; give text in every slot, or the same @page in every slot");
    } else if (shared.isPresent()) {
      references.put(page, shared.getAsInt());
    } else {
      slots.forEach(this::keepIfItHasAPlace);
    }
  }

  /**
   * Keeps a title or a body. A third or later string is kept only if the base's page has one too.
   */
  private void keepIfItHasAPlace(Wording slot) {
    TextKey key = slot.key();
    if (key.index() < HelpFile.SLOTS
        || (base.stored(key).isPresent() && base.ownerOf(key.block()) == key.block())) {
      texts.computeIfAbsent(key.block(), page -> new ArrayList<>()).add(slot);
    } else {
      report.notice(key, "left out; the game shows only a title and a body");
    }
  }

  GameText build() {
    // Give each page its own text before changing any, so that each starts from the base's text.
    texts.keySet().stream()
        .filter(page -> base.ownerOf(page) != page || base.strings(page).isEmpty())
        .forEach(editor::separate);
    texts.values().forEach(slots -> slots.forEach(this::set));
    for (int page : references.keySet()) {
      ownerOf(page).ifPresent(owner -> report.attempt(() -> editor.share(page, owner)));
    }
    return report.finish(editor);
  }

  private void set(Wording wording) {
    TextKey key = wording.key();
    if (base.stored(key).isEmpty()) {
      // The game can open any page, and translators put their overflow on spare ones.
      report.notice(key, "added; the base has no text there");
      if (key.index() == 1) {
        editor.addBody(key.block());
      }
    }
    report.set(editor, wording);
  }

  private OptionalInt ownerOf(int page) {
    int owner = page;
    for (int steps = 0; references.containsKey(owner); steps++) {
      if (steps > references.size()) {
        report.error(
            TextKey.page(page, 0) + ": its references to other pages go round in a circle");
        return OptionalInt.empty();
      }
      owner = references.get(owner);
    }
    return OptionalInt.of(owner);
  }
}
