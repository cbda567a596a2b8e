package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.GameStateReader;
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
    return state
            .provinceIs()
            .map(known -> titled(known.name()))
            .orElse("province " + state.provinceIsCode())
        + ", "
        + state.date();
  }

  private static String titled(String constant) {
    return Stream.of(constant.split("_", -1))
        .map(
            word ->
                word.equals("AND")
                    ? "and"
                    : word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(" "));
  }
}
