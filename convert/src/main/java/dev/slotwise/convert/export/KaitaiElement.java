package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.UUID;

/**
 * Picks the YAML keys with which Kaitai reads one element of a slot. There are none if the value
 * has to be computed.
 */
record KaitaiElement(Layout owner, Slot slot, KaitaiTypes types) {
  /** Kaitai strips single bytes only, so this walks back over the wider spaces. */
  private static final String WIDE_SPACES =
      """
      instances:
        tail:
          pos: 0
          type: %1$s(_io.size - (_index + 1) * %2$s)
          repeat: until
          repeat-until: _.code != 0x20 or _.start == 0
        value:
          pos: 0
          size: 'tail.last.code == 0x20 ? 0 : tail.last.start + %2$s'
          type: str
          encoding: %3$s
      """;

  private static final String CODE_UNIT =
      """
      params:
        - id: start
          type: s8
      instances:
        code:
          pos: start
          type: %s
      """;

  /** Each byte holds the number so far. The spaces and NULs around the digits add nothing. */
  private static final String DIGITS =
      """
      seq:
        - id: digits
          type: '%s(%s, _index == 0 ? 0 : digits[_index - 1].value)'
          repeat: eos
      instances:
        value:
          value: digits.last.value
      """;

  private static final String DIGIT =
      """
      params:
        - id: radix
          type: s8
        - id: higher
          type: s8
      seq:
        - id: code
          type: u1
      instances:
        value:
          value: '(code < 0x30 ? higher : higher * radix + code - 0x30).as<s8>'
      """;

  Optional<String> keys() {
    return keys(size());
  }

  /** Returns whether an element's value is the member {@code value} of what Kaitai reads for it. */
  boolean isBoxed() {
    if (slot.isPacked()) {
      return !new KaitaiComputed(owner, slot, types).readsPackedDirectly();
    }
    return switch (slot.kind()) {
      case TEXT -> slot.text().pad() == Pad.SPACE && slot.text().unitSize() > 1;
      case BYTES, LAYOUT -> false;
      case INTEGER, FLOAT, BOOLEAN, ENUM, SCALED, TIME, DOS_TIME, FLAGS, UUID ->
          slot.isNumberInText() || ((slot.isArray() || slot.isList()) && keys().isEmpty());
    };
  }

  /** Takes the key that gives the length of text or bytes. Text with none ends by itself. */
  Optional<String> keys(String size) {
    return switch (slot.kind()) {
      case INTEGER, TIME, DOS_TIME, FLAGS ->
          slot.isNumberInText()
              ? Optional.of(digits())
              : number().filter(keys -> slot.traits().encoding().isEmpty());
      case FLOAT ->
          Optional.of(Yaml.pair("type", types.primitive('f', owner.bitsOf(slot), owner, slot)));
      case BOOLEAN, SCALED -> Optional.empty();
      case ENUM ->
          number()
              .filter(keys -> KaitaiValues.aliasesOf(slot.enumeration()).isEmpty())
              .map(keys -> keys + enumKey());
      case TEXT ->
          slot.text()
              .table()
              .map(
                  table ->
                      size.isEmpty() ? Yaml.pair("terminator", table.end().orElseThrow()) : size)
              .or(() -> text(slot.text(), size));
      case UUID, BYTES -> Optional.of(size);
      case LAYOUT ->
          Optional.of(
              Yaml.pair("type", types.nameOf(slot.layout().name()))
                  + (types.hasOwnStream(slot.layout()) ? size() : ""));
    };
  }

  private String digits() {
    int radix = slot.traits().encoding().orElseThrow().radix();
    String body = DIGITS.formatted(types.helper("digit", DIGIT), radix);
    return Yaml.pair("type", types.helper("digits_base_" + radix, body)) + size();
  }

  private Optional<String> text(TextType type, String size) {
    String encoding = Yaml.scalar(type.charset().equals("US-ASCII") ? "ASCII" : type.charset());
    byte[] space = " ".getBytes(Charset.forName(type.charset()));
    if (type.pad() != Pad.SPACE) {
      return Optional.of("type: strz\n" + size + "encoding: " + encoding + "\n");
    }
    if (space.length == 1) {
      return Optional.of(
          "type: str\n%s%s"
              .formatted(size, "pad-right: 0x%02x\nencoding: %s\n".formatted(space[0], encoding)));
    }
    String unit = "u" + space.length + (space[0] == 0 ? "be" : "le");
    String body =
        WIDE_SPACES.formatted(
            types.helper("unit_" + unit, CODE_UNIT.formatted(unit)), space.length, encoding);
    return Optional.of(
        Yaml.pair("type", types.helper("spaced_" + Identifiers.snake(type.charset()), body))
            + size);
  }

  /** Returns the key that names the slot's enum. Kaitai has no enum without constants. */
  String enumKey() {
    return slot.enumType()
        .map(EnumType::enumeration)
        .filter(enumeration -> !enumeration.constants().isEmpty())
        .map(enumeration -> Yaml.pair("enum", types.nameOf(enumeration.name())))
        .orElse("");
  }

  private Optional<String> number() {
    StoredBits stored = Catalogue.bitsOf(owner, slot);
    return stored.isWhole() && stored.hasMachineSize()
        ? Optional.of(
            Yaml.pair("type", types.primitive(stored.signed() ? 's' : 'u', stored, owner, slot)))
        : Optional.empty();
  }

  private String size() {
    return Yaml.pair("size", slot.elementSize());
  }
}
