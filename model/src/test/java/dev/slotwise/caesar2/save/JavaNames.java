package dev.slotwise.caesar2.save;

import java.util.Locale;
import java.util.regex.Pattern;

/** Turns the names in the tables into those that the model should use. */
public final class JavaNames {
  private JavaNames() {}

  public static String method(String tableName) {
    return Pattern.compile("_(.)").matcher(tableName).replaceAll(match -> upper(match.group(1)));
  }

  static String setter(String tableName) {
    return method("set_" + tableName);
  }

  static String type(String tableName) {
    return method("_" + tableName);
  }

  public static String constant(String label) {
    return switch (label) {
      case "1x1" -> "ONE_BY_ONE";
      case "2x2" -> "TWO_BY_TWO";
      case "3x3" -> "THREE_BY_THREE";
      case "4x4" -> "FOUR_BY_FOUR";
      default -> upper(label).replace("'", "").replaceAll("[^A-Z0-9]+", "_");
    };
  }

  static Class<?> modelClass(String simpleName) throws ClassNotFoundException {
    return Class.forName("dev.slotwise.caesar2.save." + simpleName);
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
