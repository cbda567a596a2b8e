package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextKey;
import java.util.List;
import java.util.stream.Stream;

/**
 * The game file that a build starts from, as it is and with its known defects corrected. A string
 * that matches either counts as unchanged, since {@code export --fix} writes the corrected text.
 */
record Base(GameText file, GameText corrected) {
  static Base of(GameText file) {
    try {
      return new Base(file, Corrected.fully(file).file());
    } catch (RefusedTextException uncorrectable) {
      // An export refuses to correct this file too, so no PO file holds its corrected text.
      return new Base(file, file);
    }
  }

  List<String> textsAt(TextKey key) {
    return Stream.concat(file.stored(key).stream(), corrected.stored(key).stream()).toList();
  }

  /**
   * Returns whether a fuzzy or untranslated entry has replaced other text of the base with its
   * {@code msgid}.
   */
  boolean losesTextToTheId(Wording wording, GameText built) {
    TextKey key = wording.key();
    String now = built.stored(key).orElse("");
    if (wording.entry().isTranslated()
        || file.stored(key).orElse("").isBlank()
        || textsAt(key).contains(now)) {
      return false;
    }
    return wording.sharedPage().isPresent()
        ? file.ownerOf(key.block()) != file.ownerOf(wording.sharedPage().getAsInt())
        : now.equals(wording.text());
  }
}
