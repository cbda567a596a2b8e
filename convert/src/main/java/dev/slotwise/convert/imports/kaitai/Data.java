package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.IntegerWidth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the {@code type} of a field, or of one case of a switch, says. */
sealed interface Data {
  Pattern NUMBER = Pattern.compile("([us][1248]|f[48]|b[1-9]\\d?)(le|be)?");

  /** An integer of whole bytes. */
  record Whole(int size, boolean signed, Optional<Endian> order) implements Data {}

  record Real(int size, Optional<Endian> order) implements Data {}

  record Bits(int count, Optional<Endian> order) implements Data {}

  record Text(boolean endsWithNul) implements Data {}

  record Bytes() implements Data {}

  record User(List<String> path, List<Formula> arguments) implements Data {}

  /** A parameter of a type that no given has. */
  record Other() implements Data {}

  static Data of(Yaml type, Field.Role role) {
    String name = type.text().strip();
    Optional<Data> number = number(name);
    if (number.isPresent()) {
      return number.get();
    }
    if (role == Field.Role.PARAM && name.equals("bool")) {
      return new Bits(1, Optional.empty());
    }
    if (role == Field.Role.PARAM && name.matches("bytes|struct|io|any|.*\\[]")) {
      return new Other();
    }
    return name.equals("str") || name.equals("strz")
        ? new Text(name.equals("strz"))
        : new ExprParser(type).userType();
  }

  static Optional<Data> number(String name) {
    Matcher number = NUMBER.matcher(name);
    if (!number.matches()) {
      return Optional.empty();
    }
    int size = Integer.parseInt(number.group(1).substring(1));
    Optional<Endian> order = Optional.ofNullable(number.group(2)).flatMap(Data::orderOf);
    return Optional.of(
        switch (name.charAt(0)) {
          case 'f' -> new Real(size, order);
          case 'b' -> new Bits(size, order);
          default -> new Whole(size, name.startsWith("s"), order);
        });
  }

  static Optional<Endian> orderOf(String word) {
    return Optional.ofNullable(
        Map.of("le", Endian.LITTLE_ENDIAN, "be", Endian.BIG_ENDIAN).get(word));
  }

  /** Returns the bits of a number. */
  default OptionalInt bits() {
    if (this instanceof Whole whole) {
      return OptionalInt.of(whole.size * Byte.SIZE);
    }
    if (this instanceof Real real) {
      return OptionalInt.of(real.size * Byte.SIZE);
    }
    return this instanceof Bits bits ? OptionalInt.of(bits.count) : OptionalInt.empty();
  }

  default boolean isNumber() {
    return bits().isPresent();
  }

  default boolean isInteger() {
    return this instanceof Whole || this instanceof Bits;
  }

  default IntegerWidth width() {
    return new IntegerWidth(bits().orElseThrow(), this instanceof Whole whole && whole.signed);
  }
}
