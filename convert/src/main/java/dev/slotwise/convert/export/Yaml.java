package dev.slotwise.convert.export;

import java.util.List;

/**
 * A node of a YAML document, which {@link YamlWriter} turns into text. The library's own nodes are
 * not used, since they are equal only to themselves, and an export shares what has equal content.
 */
sealed interface Yaml permits Yaml.Text, Yaml.Literal, Yaml.Items, Keys {
  Yaml TRUE = new Literal("true");

  /** A string, whatever it looks like. */
  record Text(String value) implements Yaml {}

  /** A number or a boolean, as it is spelled. */
  record Literal(String spelling) implements Yaml {}

  /** A list. */
  record Items(List<? extends Yaml> values) implements Yaml {}

  /** Returns a number, or its digits as a string if a parser in JavaScript would round it. */
  static Yaml integer(long value) {
    String digits = Long.toString(value);
    return value >= -(1L << 53) && value <= 1L << 53 ? new Literal(digits) : new Text(digits);
  }

  static Yaml hex(byte value) {
    return new Literal("0x%02x".formatted(value));
  }
}
