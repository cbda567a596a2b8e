package dev.slotwise.cli.inspector;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.slotwise.cli.naming.Selection;
import dev.slotwise.cli.terminal.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The fields of a call. Each getter refuses one that is missing, or of another type. */
record Request(JsonObject json) {
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  static Request of(String body) {
    try {
      if (STRICT.fromJson(body, JsonElement.class) instanceof JsonObject object) {
        return new Request(object);
      }
    } catch (JsonParseException e) {
      throw new BadInputException("The request is no JSON.");
    }
    throw new BadInputException("The request is no JSON object.");
  }

  boolean has(String key) {
    return json.has(key) && !json.get(key).isJsonNull();
  }

  String text(String key) {
    return textOf(json.get(key), key);
  }

  boolean flag(String key) {
    return json.get(key) instanceof JsonPrimitive value
        && value.isBoolean()
        && value.getAsBoolean();
  }

  /** Returns a whole number from 0 to a limit. */
  long number(String key, long most) {
    return numberOf(json.get(key), key, most);
  }

  long offset(String key) {
    return number(key, Long.MAX_VALUE / 2);
  }

  OptionalInt numberIfAny(String key) {
    return has(key) ? OptionalInt.of((int) number(key, Integer.MAX_VALUE)) : OptionalInt.empty();
  }

  List<String> texts(String key) {
    return elements(key).stream().map(element -> textOf(element, key)).toList();
  }

  /** Returns the strings of an object, by their keys. */
  Map<String, String> textsByKey(String key) {
    if (json.get(key) instanceof JsonObject object) {
      return object.entrySet().stream()
          .collect(Collectors.toMap(Map.Entry::getKey, entry -> textOf(entry.getValue(), key)));
    }
    throw wrong(key, "an object");
  }

  Selection selection() {
    List<Integer> bits =
        elements("bits").stream().map(mask -> (int) numberOf(mask, "bits", 0xFF)).toList();
    return new Selection(offset("offset"), offset("size"), bits, has("shape") ? text("shape") : "");
  }

  private List<JsonElement> elements(String key) {
    if (json.get(key) instanceof JsonArray array) {
      return array.asList();
    }
    if (has(key)) {
      throw wrong(key, "an array");
    }
    return List.of();
  }

  private static String textOf(JsonElement element, String key) {
    if (element instanceof JsonPrimitive value && value.isString()) {
      return value.getAsString();
    }
    throw wrong(key, "a string");
  }

  private static long numberOf(JsonElement element, String key, long most) {
    if (element instanceof JsonPrimitive value
        && value.isNumber()
        && value.getAsString().matches("[0-9]{1,18}")
        && value.getAsLong() <= most) {
      return value.getAsLong();
    }
    throw wrong(key, "a whole number from 0 to " + most);
  }

  private static BadInputException wrong(String key, String wanted) {
    return new BadInputException("The request's " + key + " should be " + wanted + ".");
  }
}
