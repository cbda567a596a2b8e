package dev.slotwise.schema.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.slotwise.schema.QualifiedName;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A JSON object whose getters say which field is missing or wrong, and where. */
record JsonFields(JsonObject json, String path) {
  boolean has(String key) {
    return json.has(key);
  }

  String text(String key) throws SchemaFormatException {
    return primitive(key, JsonPrimitive::isString, "a string").getAsString();
  }

  /** Returns a string that may be left out. */
  String textOrEmpty(String key) throws SchemaFormatException {
    return has(key) ? text(key) : "";
  }

  Optional<String> optionalText(String key) throws SchemaFormatException {
    return has(key) ? Optional.of(text(key)) : Optional.empty();
  }

  /** Returns an array of strings that may be left out. */
  List<String> texts(String key) throws SchemaFormatException {
    if (!has(key)) {
      return List.of();
    }
    if (json.get(key) instanceof JsonArray array
        && array.asList().stream()
            .allMatch(item -> item instanceof JsonPrimitive text && text.isString())) {
      return array.asList().stream().map(JsonElement::getAsString).toList();
    }
    throw wrong(key, "an array of strings");
  }

  String identifier(String key) throws SchemaFormatException {
    String name = text(key);
    if (!isIdentifier(name)) {
      throw wrong(key, "a Java name");
    }
    return name;
  }

  QualifiedName qualifiedName() throws SchemaFormatException {
    String packageName = text("package");
    String prefix = packageName.isEmpty() ? "" : packageName + ".";
    String name = text("name");
    if (!name.startsWith(prefix)
        || !Stream.of(name.split("\\.", -1)).allMatch(JsonFields::isIdentifier)) {
      throw wrong("name", "a Java name in its package");
    }
    return QualifiedName.of(packageName, name.substring(prefix.length()));
  }

  /** Returns a boolean that may be left out when false. */
  boolean flag(String key) throws SchemaFormatException {
    return has(key) && primitive(key, JsonPrimitive::isBoolean, "true or false").getAsBoolean();
  }

  long longValue(String key) throws SchemaFormatException {
    return parsed(key, digits(key), Long::valueOf, "a whole number of 64 bits");
  }

  int intValue(String key) throws SchemaFormatException {
    return parsed(key, digits(key), Integer::valueOf, "a whole number of 32 bits");
  }

  private String digits(String key) throws SchemaFormatException {
    return primitive(key, JsonPrimitive::isNumber, "a number").getAsString();
  }

  <T> T parsedText(String key, Function<String, T> parser, String expected)
      throws SchemaFormatException {
    return parsed(key, text(key), parser, expected);
  }

  <T> Optional<T> optional(String key, Function<String, T> parser, String expected)
      throws SchemaFormatException {
    return has(key) ? Optional.of(parsedText(key, parser, expected)) : Optional.empty();
  }

  /** Returns a decimal number in a string. With an exponent, a short one could fill the heap. */
  Optional<BigDecimal> decimal(String key) throws SchemaFormatException {
    if (has(key) && !text(key).matches("-?[0-9]{1,310}(\\.[0-9]{1,1100})?")) {
      throw wrong(key, "a decimal number in a string");
    }
    return optional(key, text -> new BigDecimal(text).stripTrailingZeros(), "a decimal number");
  }

  <T> T lookUp(Map<String, T> known, String key, String expected) throws SchemaFormatException {
    return Optional.ofNullable(known.get(text(key))).orElseThrow(() -> wrong(key, expected));
  }

  JsonFields object(String key) throws SchemaFormatException {
    if (json.get(key) instanceof JsonObject object) {
      return new JsonFields(object, path + key + ".");
    }
    throw wrong(key, "an object");
  }

  List<JsonFields> objects(String key) throws SchemaFormatException {
    if (!(json.get(key) instanceof JsonArray array)) {
      throw wrong(key, "an array");
    }
    List<JsonFields> values = new ArrayList<>();
    for (int i = 0; i < array.size(); i++) {
      String element = key + "[" + i + "]";
      if (!(array.get(i) instanceof JsonObject object)) {
        throw wrong(element, "an object");
      }
      values.add(new JsonFields(object, path + element + "."));
    }
    return values;
  }

  List<JsonFields> objectsOrNone(String key) throws SchemaFormatException {
    return has(key) ? objects(key) : List.of();
  }

  SchemaFormatException wrong(String key, String expected) {
    return new SchemaFormatException(
        "not a Slotwise schema: " + path + key + " should be " + expected);
  }

  private <T> T parsed(String key, String text, Function<String, T> parser, String expected)
      throws SchemaFormatException {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw wrong(key, expected);
    }
  }

  private JsonPrimitive primitive(String key, Predicate<JsonPrimitive> isExpected, String expected)
      throws SchemaFormatException {
    if (json.get(key) instanceof JsonPrimitive primitive && isExpected.test(primitive)) {
      return primitive;
    }
    throw wrong(key, expected);
  }

  private static boolean isIdentifier(String name) {
    return !name.isEmpty()
        && Character.isJavaIdentifierStart(name.codePointAt(0))
        && name.codePoints()
            .allMatch(
                c -> Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
  }
}
