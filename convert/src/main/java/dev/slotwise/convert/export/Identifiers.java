package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Phrases;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One scope of a target language, which hands out identifiers that are legal and distinct. */
final class Identifiers {
  private final Predicate<String> reserved;
  private final String escape;
  private final UnaryOperator<String> identity;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  /**
   * Opens a scope.
   *
   * @param escape what is added to a reserved word
   * @param identity maps names that the target language cannot tell apart to the same string
   */
  Identifiers(Predicate<String> reserved, String escape, UnaryOperator<String> identity) {
    this.reserved = reserved;
    this.escape = escape;
    this.identity = identity;
  }

  /** Returns the name, or one like it if it is reserved or was claimed before. */
  String claim(String wanted) {
    String name = reserved.test(wanted) ? wanted + escape : wanted;
    while (reserved.test(name) || !taken.add(identity.apply(name))) {
      name = wanted + "_" + (repeats.merge(wanted, 1, Integer::sum) + 1);
    }
    return name;
  }

  /**
   * Names every slot in lower snake case. Call it first, so that slots keep their own names and
   * helpers get the numbered ones.
   */
  Map<String, String> claimSlots(Layout layout) {
    Map<String, String> names = new HashMap<>();
    layout.members().forEach(slot -> names.put(slot.name(), claim(snake(slot.name()))));
    return names;
  }

  /** Turns {@code popTaxRate} into {@code pop_tax_rate}, by way of {@link #ascii}. */
  static String snake(String name) {
    return Phrases.upperSnakeCase(ascii(name)).toLowerCase(Locale.ROOT);
  }

  /**
   * Returns a letter, then letters, digits and single underscores. Accents are dropped, and other
   * letters become their code points.
   */
  static String ascii(String name) {
    String spelled =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .replace("ß", "ss")
            .codePoints()
            .mapToObj(c -> c < 0x80 ? Character.toString(c) : "_u" + Integer.toHexString(c) + "_")
            .collect(Collectors.joining())
            .replaceAll("[^A-Za-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    return spelled.isEmpty() || Character.isDigit(spelled.charAt(0)) ? "x" + spelled : spelled;
  }
}
