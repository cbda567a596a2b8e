package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * The type of a slot's element, or of a unit of its text or bytes; empty if it takes a bitfield.
 */
record ImHexElement(Layout owner, Slot slot, ImHexTypes types) {
  Optional<String> type() {
    return switch (slot.kind()) {
      case INTEGER ->
          builtIn().map(cell -> order(cell) + (cell.signed() ? "s" : "u") + cell.bits());
      case FLOAT -> Optional.of(order(owner.bitsOf(slot)) + slot.primitive().keyword());
      case BOOLEAN -> builtIn().filter(cell -> cell.size() == 1).map(cell -> "bool");
      case ENUM -> builtIn().map(cell -> order(cell) + types.enumOf(slot.enumeration(), cell));
      case TEXT -> text(slot.text());
      case BYTES -> Optional.of("u8");
      case LAYOUT -> Optional.of(types.nameOf(slot.layout().name()));
    };
  }

  private static Optional<String> text(TextType type) {
    byte[] space = " ".getBytes(Charset.forName(type.charset()));
    String order = space[0] == 0 ? "be " : "le ";
    return Optional.of(space.length == 1 ? "char" : order + (space.length == 2 ? "char16" : "u32"));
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
