package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.schema.text.Phrases;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a save's codes into words. */
final class CodeNames {
  private CodeNames() {}

  /**
   * Returns {@code Corsica and Sardinia} for that constant, and the number for a code that has
   * none.
   */
  static <E extends Enum<E>> String of(Optional<E> constant, int code) {
    return constant.map(known -> titled(known.name())).orElse("unknown (code " + code + ")");
  }

  /** Returns the province and the date. */
  static String placeAndDate(GameStateReader state) {
    Optional<String> province = state.provinceIs().map(known -> titled(known.name()));
    return province.orElse("province " + state.provinceIsCode()) + ", " + state.date();
  }

  private static String titled(String constant) {
    return Stream.of(constant.toLowerCase(Locale.ROOT).split("_", -1))
        .map(word -> word.equals("and") ? word : Phrases.capitalized(word))
        .collect(Collectors.joining(" "));
  }
}
