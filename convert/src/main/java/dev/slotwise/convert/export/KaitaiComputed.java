package dev.slotwise.convert.export;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value that Kaitai has to compute: how its bytes are read, and the instances that do it. */
record KaitaiComputed(Layout layout, Slot slot, KaitaiTypes types) {
  /** JavaScript's runtime reads no more bits at once than its bit operations take. */
  static final int MOST_PACKED_BITS = 31;

  /** Returns the keys of the field that the value is computed from. */
  String rawKeys() {
    StoredBits stored = Catalogue.bitsOf(layout, slot);
    // An encoded number is taken apart, so it is read as any part of it would be.
    return types.keysOf(slot.traits().encoding().isPresent() ? stored.under(1) : stored);
  }

  /** An instance cannot be computed for each element, so the elements get a type that does it. */
  String elementType() {
    return elementType(rawKeys(), "raw");
  }

  /** Returns the keys of a packed array. It gets a stream of its own, to end on a whole byte. */
  String packedKeys() {
    int bits = slot.width().bits();
    Endian order = layout.orderOf(slot);
    String element = Yaml.pair("type", "b" + bits + KaitaiTypes.suffixOf(order));
    // Kaitai reads a single bit as a boolean.
    boolean isDirect =
        bits == 1
            ? slot.kind() == Kind.BOOLEAN
            : slot.kind() == Kind.INTEGER
                && slot.traits().encoding().isEmpty()
                && !slot.width().signed();
    if (!isDirect) {
      element = Yaml.pair("type", elementType(element, bits == 1 ? "raw.to_i" : "raw"));
    }
    String body = Yaml.block("seq", Yaml.item("id: items\n" + element + Yaml.repeat(slot)));
    return Yaml.pair("type", types.helper(Identifiers.snake(slot.name()) + "_packed", body))
        + Yaml.pair("size", slot.span().size());
  }

  /** Returns the instance {@code id}, after one for an enum's code if that is computed too. */
  String instances(
      String raw, String id, Supplier<String> codeId, Optional<String> condition, String about) {
    KaitaiDecoding decoding = new KaitaiDecoding(slot, storedBits(), raw);
    String value = decoding.value();
    String before = "";
    if (slot.kind() == Kind.BOOLEAN) {
      value += " != 0";
    } else if (slot.enumType().isPresent()) {
      String code = value.equals(raw) ? raw : codeId.get();
      before = value.equals(raw) ? "" : Yaml.block(code, Yaml.pair("value", value));
      value = KaitaiValues.folded(KaitaiValues.aliasesOf(slot.enumeration()), code);
    }
    Optional<String> test =
        Stream.concat(condition.stream(), decoding.isNumber().stream())
            .reduce((one, other) -> one + " and " + other);
    String enumKey = new KaitaiElement(layout, slot, types).enumKey();
    return before
        + Yaml.block(id, Yaml.pair("value", value) + enumKey + Yaml.condition(test) + about);
  }

  private String elementType(String keys, String raw) {
    String body =
        Yaml.block("seq", Yaml.item("id: raw\n" + keys))
            + Yaml.block("instances", instances(raw, "value", () -> "code", Optional.empty(), ""));
    return types.helper(Identifiers.snake(slot.name()) + "_element", body);
  }

  /** A packed element has been read by itself, so it lies in the lowest bits of an integer. */
  private StoredBits storedBits() {
    StoredBits stored = Catalogue.bitsOf(layout, slot);
    return slot.isPacked()
        ? new StoredBits(Integer.BYTES, stored.order(), stored.ones(), stored.signed())
        : stored;
  }
}
