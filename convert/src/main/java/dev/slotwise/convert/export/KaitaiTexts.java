package dev.slotwise.convert.export;

import static dev.slotwise.convert.export.KaitaiKeys.param;
import static dev.slotwise.convert.export.KaitaiKeys.params;
import static dev.slotwise.convert.export.KaitaiKeys.seq;
import static dev.slotwise.convert.export.KaitaiKeys.until;

/**
 * The bodies of helper types for text that Kaitai cannot read by itself. Each has a {@code value}.
 */
final class KaitaiTexts {
  /** Each byte holds the number so far. The spaces and NULs around the digits add nothing. */
  private static final Keys DIGIT =
      params(param("radix", "s8"), param("higher", "s8"))
          .and(seq("code", Keys.of("type", "u1")))
          .and(valueOf("(code < 0x30 ? higher : higher * radix + code - 0x30).as<s8>"));

  private KaitaiTexts() {}

  /** Returns a type that reads all of its stream as the digits of a number. */
  static Keys digits(KaitaiTypes types, int radix) {
    String digit =
        "%s(%s, _index == 0 ? 0 : digits[_index - 1].value)"
            .formatted(types.helper("digit", DIGIT), radix);
    return seq("digits", Keys.of("type", digit).and("repeat", "eos"))
        .and(valueOf("digits.last.value"));
  }

  /** Kaitai strips single bytes only, so this type walks back over the wider spaces. */
  static Keys spaced(KaitaiTypes types, byte[] space, Keys encoding) {
    String unit = codeUnit(types, "u" + space.length + (space[0] == 0 ? "be" : "le"));
    Keys tail =
        Keys.of("pos", 0)
            .and("type", "%s(_io.size - (_index + 1) * %s)".formatted(unit, space.length))
            .and(until("_.code != 0x20 or _.start == 0"));
    Keys value =
        Keys.of("pos", 0)
            .and("size", "tail.last.code == 0x20 ? 0 : tail.last.start + " + space.length)
            .and("type", "str")
            .and(encoding);
    return Keys.of("instances", Keys.of("tail", tail).and("value", value));
  }

  private static String codeUnit(KaitaiTypes types, String integer) {
    Keys code = Keys.of("code", Keys.of("pos", "start").and("type", integer));
    return types.helper("unit_" + integer, params(param("start", "s8")).and("instances", code));
  }

  private static Keys valueOf(String expression) {
    return Keys.of("instances", Keys.of("value", Keys.of("value", expression)));
  }
}
