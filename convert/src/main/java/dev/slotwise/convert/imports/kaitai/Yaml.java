package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A value of a YAML file, with its line. Scalars stay text, since Kaitai reads them by the rules of
 * YAML 1.1, which the parser does not know.
 *
 * @param isPlain whether it is a scalar without quotes, which may be a number or a boolean
 */
record Yaml(
    SourceLine line,
    Shape shape,
    String scalar,
    boolean isPlain,
    List<Yaml> items,
    Map<String, Entry> entries) {
  private static final Pattern INTEGER =
      Pattern.compile(
          "([-+]?)(?:0x(\\p{XDigit}{1,32})|0b([01]{1,64})|0o?([0-7]{1,32})|(\\d{1,32}))");
  private static final List<Integer> RADIX_OF_GROUP = List.of(16, 2, 8, 10);
  private static final Pattern TRUE = Pattern.compile("true|True|TRUE|yes|Yes|YES|on|On|ON");
  private static final Pattern FALSE = Pattern.compile("false|False|FALSE|no|No|NO|off|Off|OFF");

  enum Shape {
    SCALAR,
    LIST,
    MAP
  }

  record Entry(Yaml key, Yaml value) {}

  static Yaml scalar(SourceLine line, String text, boolean isPlain) {
    return new Yaml(line, Shape.SCALAR, text, isPlain, List.of(), Map.of());
  }

  static Yaml map(SourceLine line, Map<String, Entry> entries) {
    return new Yaml(line, Shape.MAP, "", false, List.of(), entries);
  }

  String text() {
    require(Shape.SCALAR, "a single value");
    return scalar;
  }

  List<Yaml> list() {
    require(Shape.LIST, "a list");
    return items;
  }

  /** Returns the items of a list, or else this one value. */
  List<Yaml> oneOrMore() {
    return shape == Shape.LIST ? items : List.of(this);
  }

  Collection<Entry> pairs() {
    require(Shape.MAP, "keys with values");
    return entries.values();
  }

  Optional<Yaml> get(String key) {
    require(Shape.MAP, "keys with values");
    return Optional.ofNullable(entries.get(key)).map(Entry::value);
  }

  Yaml need(String key) {
    return get(key).orElseThrow(() -> new Obstacle(line, "The key " + key + " is missing."));
  }

  /** Refuses any other key, since it might change what is read. Kaitai skips those with a dash. */
  void allowOnly(Set<String> keys) {
    for (Entry entry : pairs()) {
      String key = entry.key().text();
      if (!key.startsWith("-") && !keys.contains(key)) {
        throw entry.key().wrong("is no key that Kaitai has here");
      }
    }
  }

  /** Returns the same map with only some of its keys. */
  Yaml keeping(Predicate<String> isKept) {
    Map<String, Entry> kept = new LinkedHashMap<>(entries);
    kept.keySet().removeIf(isKept.negate());
    return map(line, kept);
  }

  Yaml with(String key, String text) {
    Map<String, Entry> more = new LinkedHashMap<>(entries);
    more.put(key, new Entry(scalar(line, key, true), scalar(line, text, false)));
    return map(line, more);
  }

  Optional<BigInteger> asInteger() {
    Matcher number = INTEGER.matcher(scalar.replace("_", ""));
    if (scalar.startsWith("_") || !number.matches()) {
      return Optional.empty();
    }
    int group = IntStream.rangeClosed(2, 5).filter(index -> number.group(index) != null).sum();
    return Optional.of(
        new BigInteger(number.group(1) + number.group(group), RADIX_OF_GROUP.get(group - 2)));
  }

  int oneByte() {
    return asInteger()
        .filter(value -> value.bitLength() <= (value.signum() < 0 ? Byte.SIZE - 1 : Byte.SIZE))
        .map(value -> value.intValue() & 0xFF)
        .orElseThrow(() -> wrong("is no byte"));
  }

  boolean truth() {
    if (!TRUE.matcher(text()).matches() && !FALSE.matcher(scalar).matches()) {
      throw wrong("is neither true nor false");
    }
    return TRUE.matcher(scalar).matches();
  }

  /** Returns the text that Kaitai parses, to which YAML has given {@code 010} as 8. */
  String expression() {
    if (isPlain && (TRUE.matcher(scalar).matches() || FALSE.matcher(scalar).matches())) {
      return Boolean.toString(truth());
    }
    return isPlain && scalar.matches("-?0[0-7_]+")
        ? asInteger().orElseThrow(() -> wrong("is too long")).toString()
        : text();
  }

  /** Returns the text of {@code doc} and {@code doc-ref}, in a map that may have them. */
  String doc() {
    return Stream.concat(
            get("doc").stream().map(Yaml::text),
            get("doc-ref").stream()
                .flatMap(references -> references.oneOrMore().stream())
                .map(reference -> "See " + reference.text()))
        .map(String::strip)
        .collect(Collectors.joining("\n\n"));
  }

  Obstacle wrong(String fault) {
    return new Obstacle(line, Phrases.quoted(scalar) + " " + fault + ".");
  }

  private void require(Shape wanted, String words) {
    if (shape != wanted) {
      throw new Obstacle(line, "Kaitai expects " + words + " here.");
    }
  }
}
