package dev.slotwise.convert.export;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;
import java.util.regex.Pattern;

/** Pieces of YAML, each a run of whole lines. */
final class Yaml {
  private static final Pattern PLAIN =
      Pattern.compile("(?i)(?!(?:y|n|yes|no|on|off|true|false|null)$)-?[a-z][\\w-]*+");

  private Yaml() {}

  /** Quotes whatever YAML 1.1 or 1.2 could take for anything but a string. */
  static String scalar(String text) {
    return PLAIN.matcher(text).matches() ? text : Escapes.quoted(text);
  }

  /** Quotes a number that a parser in JavaScript would round. */
  static String integer(long value) {
    return value >= -(1L << 53) && value <= 1L << 53 ? Long.toString(value) : "'" + value + "'";
  }

  static String pair(String key, String value) {
    return key + ": " + scalar(value) + "\n";
  }

  static String pair(String key, int value) {
    return key + ": " + value + "\n";
  }

  /** Returns a key with its lines below it, or nothing if there are none. */
  static String block(String key, String lines) {
    return lines.isEmpty() ? "" : scalar(key) + ":\n" + lines.indent(2);
  }

  /** Returns the keys that repeat a field for each element of an array. */
  static String repeat(Slot slot) {
    return "repeat: expr\nrepeat-expr: " + Comments.product(slot) + "\n";
  }

  static String condition(Optional<String> test) {
    return test.map(text -> pair("if", text)).orElse("");
  }

  static String until(String test) {
    return "repeat: until\n" + pair("repeat-until", test);
  }

  static String param(String id, String type) {
    return item(pair("id", id) + pair("type", type));
  }

  /** Returns the keys that let a boolean decide the byte order of a type. */
  static String orderBy(String isBig) {
    String cases = block("cases", "'true': be\n'false': le\n");
    return block("meta", block("endian", pair("switch-on", isBig) + cases));
  }

  static String item(String lines) {
    return "- " + lines.indent(2).substring(2);
  }

  /**
   * The Kaitai compiler copies a doc into the comments of its output, so it must hold no end of a
   * comment and nothing that javac takes for a Unicode escape.
   */
  static String doc(String text) {
    return text.isEmpty()
        ? ""
        : pair("doc", Comments.inert(text).replaceAll("(?<!\\\\)(\\\\++)u", "$1$1u"));
  }
}
