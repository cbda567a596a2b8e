package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** JSON from the inspector. A path is keys joined by dots. */
record Reply(JsonElement json) {
  boolean has(String path) {
    return find(path).isPresent();
  }

  String text(String path) {
    return at(path).getAsString();
  }

  long number(String path) {
    return at(path).getAsLong();
  }

  boolean flag(String path) {
    return at(path).getAsBoolean();
  }

  List<Reply> list(String path) {
    return at(path).getAsJsonArray().asList().stream().map(Reply::new).toList();
  }

  List<String> texts(String path) {
    return list(path).stream().map(element -> element.json.getAsString()).toList();
  }

  /** Returns a line for each object in an array: some of its fields, joined by blanks. */
  List<String> lines(String path, String... fields) {
    return list(path).stream().map(element -> element.line(fields)).toList();
  }

  String line(String... fields) {
    return Stream.of(fields).map(this::text).collect(Collectors.joining(" "));
  }

  private JsonElement at(String path) {
    assertWithMessage("%s in %s", path, json).that(find(path)).isPresent();
    return find(path).orElseThrow();
  }

  private Optional<JsonElement> find(String path) {
    Optional<JsonElement> found = Optional.of(json);
    for (String key : path.split("\\.")) {
      found = found.map(object -> object.getAsJsonObject().get(key));
    }
    return found;
  }
}
