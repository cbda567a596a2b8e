package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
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

/**
 * The type of a slot's element, or of a unit of its text or bytes; empty if it takes a bitfield.
 */
record ImHexElement(Layout owner, Slot slot, ImHexTypes types)
    implements ValueType.Visitor<Optional<String>> {
  @Override
  public Optional<String> integer(IntegerType type) {
    return builtIn().map(cell -> order(cell) + (cell.signed() ? "s" : "u") + cell.bits());
  }

  @Override
  public Optional<String> floating(FloatType type) {
    return Optional.of(order(Catalogue.bitsOf(owner, slot)) + type.javaType().keyword());
  }

  @Override
  public Optional<String> bool(BooleanType type) {
    return builtIn().filter(cell -> cell.size() == 1).map(cell -> "bool");
  }

  @Override
  public Optional<String> enumeration(EnumType type) {
    return builtIn().map(cell -> order(cell) + types.enumOf(type.enumeration(), cell));
  }

  @Override
  public Optional<String> text(TextType type) {
    byte[] space = " ".getBytes(Charset.forName(type.charset()));
    String order = space[0] == 0 ? "be " : "le ";
    return Optional.of(space.length == 1 ? "char" : order + (space.length == 2 ? "char16" : "u32"));
  }

  @Override
  public Optional<String> bytes(BytesType type) {
    return Optional.of("u8");
  }

  @Override
  public Optional<String> valueRecord(RecordType type) {
    return type.componentType().accept(this);
  }

  @Override
  public Optional<String> nested(NestedType type) {
    return Optional.of(types.nameOf(type.layout().name()));
  }

  /** ImHex has no integer of 5 or 7 bytes. */
  private Optional<StoredBits> builtIn() {
    return Optional.of(Catalogue.bitsOf(owner, slot))
        .filter(cell -> cell.isWhole() && cell.size() != 5 && cell.size() != 7);
  }

  private static String order(StoredBits cell) {
    return cell.size() == 1 ? "" : cell.isBigEndian() ? "be " : "le ";
  }
}
