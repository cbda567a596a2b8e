package dev.slotwise.convert.export;

import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;

/** Runs of keys that a Kaitai spec has in several places. */
final class KaitaiKeys {
  static final Keys TO_THE_END = Keys.of("size-eos", Yaml.TRUE);

  private KaitaiKeys() {}

  /** Returns an item of a {@code seq} or of {@code params}. */
  static Keys field(String id, Keys keys) {
    return Keys.of("id", id).and(keys);
  }

  static Keys param(String id, String type) {
    return field(id, Keys.of("type", type));
  }

  static Keys params(Keys... params) {
    return Keys.list("params", List.of(params));
  }

  /** Returns a {@code seq} of one field. */
  static Keys seq(String id, Keys keys) {
    return Keys.list("seq", List.of(field(id, keys)));
  }

  /** Returns the keys that repeat a field for each element of an array. */
  static Keys repeat(Slot slot) {
    return repeat(
        slot.dimensions().size() == 1
            ? Yaml.integer(slot.count())
            : new Yaml.Text(Comments.product(slot)));
  }

  static Keys repeat(Yaml count) {
    return Keys.of("repeat", "expr").and("repeat-expr", count);
  }

  static Keys until(String test) {
    return Keys.of("repeat", "until").and("repeat-until", test);
  }

  static Keys condition(Optional<String> test) {
    return test.map(text -> Keys.of("if", text)).orElse(Keys.NONE);
  }

  /** Returns a switch between two values. */
  static Keys either(String test, String then, String otherwise) {
    return Keys.of("switch-on", test).and("cases", Keys.of("true", then).and("false", otherwise));
  }

  /** Returns the keys that let a boolean decide the byte order of a type. */
  static Keys orderBy(String isBig) {
    return Keys.of("meta", Keys.of("endian", either(isBig, "be", "le")));
  }

  /**
   * The Kaitai compiler copies a doc into the comments of its output, so it must hold no end of a
   * comment and nothing that javac takes for a Unicode escape.
   */
  static Keys doc(String text) {
    return text.isEmpty()
        ? Keys.NONE
        : Keys.of("doc", Comments.inert(text).replaceAll("(?<!\\\\)(\\\\++)u", "$1$1u"));
  }
}
