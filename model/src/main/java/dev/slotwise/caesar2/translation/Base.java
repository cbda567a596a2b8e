package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextKey;
import java.util.List;
import java.util.stream.Stream;

/**
 * The text that a build starts from. The base's text with its known defects corrected counts as its
 * own too, since that is what {@code export --fix} writes.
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

  /** Returns whether an entry with no translation in use has put its id over other text. */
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
