package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Optional;

/** The keys that read one element of a slot; empty where its value has to be computed. */
record KaitaiElement(Layout owner, Slot slot, KaitaiTypes types)
    implements ValueType.Visitor<Optional<String>> {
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

  @Override
  public Optional<String> integer(IntegerType type) {
    return number();
  }

  @Override
  public Optional<String> floating(FloatType type) {
    return Optional.of(Yaml.pair("type", types.primitive('f', Catalogue.bitsOf(owner, slot))));
  }

  @Override
  public Optional<String> bool(BooleanType type) {
    return Optional.empty();
  }

  @Override
  public Optional<String> enumeration(EnumType type) {
    return KaitaiValues.aliasesOf(type.enumeration()).isEmpty()
        ? number().map(keys -> keys + enumKey())
        : Optional.empty();
  }

  @Override
  public Optional<String> text(TextType type) {
    String encoding = Yaml.scalar(type.charset().equals("US-ASCII") ? "ASCII" : type.charset());
    byte[] space = " ".getBytes(Charset.forName(type.charset()));
    if (type.pad() != Pad.SPACE) {
      return Optional.of("type: strz\n" + size() + "encoding: " + encoding + "\n");
    }
    if (space.length == 1) {
      return Optional.of(
          "type: str\n"
              + size()
              + "pad-right: 0x%02x\nencoding: %s\n".formatted(space[0], encoding));
    }
    String unit = "u" + space.length + (space[0] == 0 ? "be" : "le");
    String body =
        WIDE_SPACES.formatted(
            types.helper("unit_" + unit, CODE_UNIT.formatted(unit)), space.length, encoding);
    return Optional.of(
        Yaml.pair("type", types.helper("spaced_" + Identifiers.snake(type.charset()), body))
            + size());
  }

  @Override
  public Optional<String> bytes(BytesType type) {
    return Optional.of(size());
  }

  @Override
  public Optional<String> valueRecord(RecordType type) {
    return type.componentType().accept(this);
  }

  @Override
  public Optional<String> nested(NestedType type) {
    return Optional.of(
        Yaml.pair("type", types.nameOf(type.layout().name()))
            + (types.hasOwnStream(type.layout()) ? size() : ""));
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
    StoredBits cell = Catalogue.bitsOf(owner, slot);
    return cell.isWhole() && cell.hasMachineSize()
        ? Optional.of(Yaml.pair("type", types.primitive(cell.signed() ? 's' : 'u', cell)))
        : Optional.empty();
  }

  private String size() {
    return Yaml.pair("size", slot.elementSize());
  }
}
