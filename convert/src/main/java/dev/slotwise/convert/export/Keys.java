package dev.slotwise.convert.export;

import java.util.List;

/**
 * A YAML mapping, which keeps its order and never changes. {@code Keys.of("type",
 * "str").and("size", 4)} is written as:
 *
 * <pre>
 * type: str
 * size: 4
 * </pre>
 */
record Keys(List<Entry> entries) implements Yaml {
  static final Keys NONE = new Keys(List.of());

  sealed interface Entry {}

  record Pair(Yaml key, Yaml value) implements Entry {}

  /** A line of its own between the pairs. */
  record Comment(String line) implements Entry {}

  static Keys of(Yaml key, Yaml value) {
    return new Keys(List.of(new Pair(key, value)));
  }

  static Keys of(String key, Yaml value) {
    return of(new Text(key), value);
  }

  static Keys of(String key, String value) {
    return of(key, new Text(value));
  }

  static Keys of(String key, int value) {
    return of(key, Yaml.integer(value));
  }

  /** Returns a key with others below it, or nothing if there are none. */
  static Keys section(String key, Keys below) {
    return below.isEmpty() ? NONE : of(key, below);
  }

  /** Returns a key with a list below it, or nothing if that is empty. */
  static Keys list(String key, List<? extends Yaml> items) {
    return items.isEmpty() ? NONE : of(key, new Items(List.copyOf(items)));
  }

  static Keys comments(List<String> lines) {
    return new Keys(lines.stream().<Entry>map(Comment::new).toList());
  }

  static Keys joined(List<Keys> runs) {
    return new Keys(runs.stream().flatMap(run -> run.entries.stream()).toList());
  }

  Keys and(Keys more) {
    return joined(List.of(this, more));
  }

  Keys and(String key, Yaml value) {
    return and(of(key, value));
  }

  Keys and(String key, String value) {
    return and(of(key, value));
  }

  Keys and(String key, int value) {
    return and(of(key, value));
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }
}
