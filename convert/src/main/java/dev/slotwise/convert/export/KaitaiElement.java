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
  Optional<Keys> keys() {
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
  Optional<Keys> keys(Keys size) {
    return switch (slot.kind()) {
      case INTEGER, TIME, DOS_TIME, FLAGS ->
          slot.isNumberInText()
              ? Optional.of(digits())
              : number().filter(keys -> slot.traits().encoding().isEmpty());
      case FLOAT ->
          Optional.of(Keys.of("type", types.primitive('f', owner.bitsOf(slot), owner, slot)));
      case BOOLEAN, SCALED -> Optional.empty();
      case ENUM ->
          number()
              .filter(keys -> KaitaiValues.aliasesOf(slot.enumeration()).isEmpty())
              .map(keys -> keys.and(enumKey()));
      case TEXT ->
          slot.text()
              .table()
              .map(
                  table -> size.isEmpty() ? Keys.of("terminator", table.end().orElseThrow()) : size)
              .or(() -> text(slot.text(), size));
      case UUID, BYTES -> Optional.of(size);
      case LAYOUT ->
          Optional.of(
              Keys.of("type", types.nameOf(slot.layout().name()))
                  .and(types.hasOwnStream(slot.layout()) ? size() : Keys.NONE));
    };
  }

  private Keys digits() {
    int radix = slot.traits().encoding().orElseThrow().radix();
    return Keys.of("type", types.helper("digits_base_" + radix, KaitaiTexts.digits(types, radix)))
        .and(size());
  }

  private Optional<Keys> text(TextType type, Keys size) {
    Keys encoding =
        Keys.of("encoding", type.charset().equals("US-ASCII") ? "ASCII" : type.charset());
    byte[] space = " ".getBytes(Charset.forName(type.charset()));
    if (type.pad() != Pad.SPACE) {
      return Optional.of(Keys.of("type", "strz").and(size).and(encoding));
    }
    if (space.length == 1) {
      return Optional.of(
          Keys.of("type", "str").and(size).and("pad-right", Yaml.hex(space[0])).and(encoding));
    }
    String name = "spaced_" + Identifiers.snake(type.charset());
    return Optional.of(
        Keys.of("type", types.helper(name, KaitaiTexts.spaced(types, space, encoding))).and(size));
  }

  /** Returns the key that names the slot's enum. Kaitai has no enum without constants. */
  Keys enumKey() {
    return slot.enumType()
        .map(EnumType::enumeration)
        .filter(enumeration -> !enumeration.constants().isEmpty())
        .map(enumeration -> Keys.of("enum", types.nameOf(enumeration.name())))
        .orElse(Keys.NONE);
  }

  private Optional<Keys> number() {
    StoredBits stored = Catalogue.bitsOf(owner, slot);
    return stored.isWhole() && stored.hasMachineSize()
        ? Optional.of(
            Keys.of("type", types.primitive(stored.signed() ? 's' : 'u', stored, owner, slot)))
        : Optional.empty();
  }

  private Keys size() {
    return Keys.of("size", slot.elementSize());
  }
}
