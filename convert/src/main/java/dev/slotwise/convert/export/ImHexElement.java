package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.UUID;

/**
 * Picks the ImHex type for one element of a slot, or for one unit of its text or bytes. There is
 * none if the slot has to be a bitfield.
 */
record ImHexElement(Layout owner, Slot slot, ImHexTypes types) {
  Optional<String> type() {
    return switch (slot.kind()) {
      case INTEGER, SCALED, TIME, DOS_TIME, FLAGS ->
          builtIn().map(stored -> order(stored) + (stored.signed() ? "s" : "u") + stored.bits());
      case FLOAT -> Optional.of(order(owner.bitsOf(slot)) + slot.primitive().keyword());
      case BOOLEAN -> builtIn().filter(stored -> stored.size() == 1).map(stored -> "bool");
      case ENUM ->
          builtIn().map(stored -> order(stored) + types.enumOf(slot.enumeration(), stored));
      case TEXT -> slot.text().table().isPresent() ? Optional.of("u8") : text(slot.text());
      case UUID, BYTES -> Optional.of("u8");
      case LAYOUT ->
          Optional.of(
              ImHexTypes.applied(
                  types.nameOf(slot.layout().name()), types.contextOf(slot.layout())));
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
        .filter(stored -> stored.isWhole() && stored.size() != 5 && stored.size() != 7);
  }

  private static String order(StoredBits stored) {
    return stored.size() == 1 ? "" : stored.isBigEndian() ? "be " : "le ";
  }
}
