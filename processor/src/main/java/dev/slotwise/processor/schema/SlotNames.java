package dev.slotwise.processor.schema;

import java.util.Locale;
import java.util.regex.Pattern;

/** The names of what is generated for a slot. */
public record SlotNames(String getter) {
  private static final Pattern WORD_BREAK =
      Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  /** Returns the name with its first letter in upper case, in any locale. */
  public static String capitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** Turns {@code popTaxRate} into {@code POP_TAX_RATE}, in any locale. */
  public static String upperSnakeCase(String name) {
    return WORD_BREAK.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT);
  }

  public String setter() {
    return "set" + capitalized(getter);
  }

  /** Returns the names for an enum's stored number. */
  public SlotNames code() {
    return new SlotNames(getter + "Code");
  }

  /** Returns what the slot's constants start with. */
  public String constantStem() {
    return upperSnakeCase(getter);
  }
}
