package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import java.util.List;
import java.util.Optional;

/** A language of the game's releases, told by string 0x1/0. */
record Language(String code, String name, String firstMenu, String pluralForms) {
  private static final List<Language> KNOWN =
      List.of(
          new Language("en", "English", "File", "nplurals=2; plural=(n != 1);"),
          new Language("de", "Deutsch", "Datei", "nplurals=2; plural=(n != 1);"),
          new Language("fr", "Français", "Fichier", "nplurals=2; plural=(n > 1);"));

  static final TextKey TELLTALE = TextKey.group(1, 0);

  static Optional<Language> of(GameText file) {
    return file.stored(TELLTALE)
        .flatMap(
            menu -> KNOWN.stream().filter(language -> language.firstMenu.equals(menu)).findFirst());
  }

  static Optional<Language> withCode(String code) {
    return KNOWN.stream().filter(language -> language.code.equalsIgnoreCase(code)).findFirst();
  }
}
