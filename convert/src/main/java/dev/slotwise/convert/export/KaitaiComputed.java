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
  Keys rawKeys() {
    StoredBits stored = Catalogue.bitsOf(layout, slot);
    // An encoded number is taken apart, so it is read as any part of it would be.
    return KaitaiTypes.keysOf(
        slot.traits().encoding().isPresent() ? stored.under(1) : stored,
        (kind, bits) -> types.primitive(kind, bits, layout, slot));
  }

  /** An instance cannot be computed for each element, so the elements get a type that does it. */
  String elementType(String self) {
    return elementType(rawKeys(), "raw", self);
  }

  /** Returns the keys of a packed array. It gets a stream of its own, to end on a whole byte. */
  Keys packedKeys() {
    Keys body = KaitaiKeys.seq("items", packedElement("").and(KaitaiKeys.repeat(slot)));
    return Keys.of("type", helper("_packed", body, "")).and("size", slot.span().size());
  }

  /** Returns the keys of one packed element, where {@code self} leads to the layout's members. */
  Keys packedElement(String self) {
    Keys element = bitsKey(self);
    return readsPackedDirectly()
        ? element
        : Keys.of(
            "type", elementType(bitsKey(""), slot.width().bits() == 1 ? "raw.to_i" : "raw", self));
  }

  /** Kaitai reads a single bit as a boolean. */
  boolean readsPackedDirectly() {
    return slot.width().bits() == 1
        ? slot.kind() == Kind.BOOLEAN
        : slot.kind() == Kind.INTEGER
            && slot.traits().encoding().isEmpty()
            && !slot.width().signed();
  }

  /** Returns the instance {@code id}, after one for an enum's code if that is computed too. */
  Keys instances(
      String raw, String id, Supplier<String> codeId, Optional<String> condition, Keys about) {
    KaitaiDecoding big = new KaitaiDecoding(slot, storedBits(Endian.BIG_ENDIAN), raw);
    KaitaiDecoding little = new KaitaiDecoding(slot, storedBits(Endian.LITTLE_ENDIAN), raw);
    String value = byOrder(big.value(), little.value());
    Optional<String> isNumber =
        big.isNumber().map(test -> byOrder(test, little.isNumber().orElseThrow()));
    Keys before = Keys.NONE;
    if (slot.kind() == Kind.BOOLEAN) {
      value += " != 0";
    } else if (slot.enumType().isPresent()) {
      String code = value.equals(raw) ? raw : codeId.get();
      before = value.equals(raw) ? Keys.NONE : Keys.of(code, Keys.of("value", value));
      value = KaitaiValues.folded(KaitaiValues.aliasesOf(slot.enumeration()), code);
    }
    Optional<String> test =
        Stream.concat(condition.stream(), isNumber.stream())
            .reduce((one, other) -> "(" + one + ") and " + other);
    Keys enumKey = new KaitaiElement(layout, slot, types).enumKey();
    return before.and(
        id, Keys.of("value", value).and(enumKey).and(KaitaiKeys.condition(test)).and(about));
  }

  private String elementType(Keys keys, String raw, String self) {
    Keys body =
        KaitaiKeys.seq("raw", keys)
            .and("instances", instances(raw, "value", () -> "code", Optional.empty(), Keys.NONE));
    return helper("_element", body, self);
  }

  /** Returns a use of a helper type, which is passed the byte order if the file decides that. */
  private String helper(String suffix, Keys body, String self) {
    String name = Identifiers.snake(slot.name()) + suffix;
    if (!Catalogue.orderVaries(layout, slot)) {
      return types.helper(name, body);
    }
    Keys head =
        KaitaiKeys.orderBy(isBig()).and(KaitaiKeys.params(KaitaiKeys.param(isBig(), "bool")));
    return types.helper(name, head.and(body)) + "(" + self + isBig() + ")";
  }

  private Keys bitsKey(String self) {
    String bits = "b" + slot.width().bits();
    if (!Catalogue.orderVaries(layout, slot)) {
      return Keys.of("type", bits + KaitaiTypes.suffixOf(layout.orderOf(slot)));
    }
    return Keys.of("type", KaitaiKeys.either(self + isBig(), bits + "be", bits + "le"));
  }

  private String byOrder(String big, String little) {
    return big.equals(little) ? big : "(" + isBig() + " ? " + big + " : " + little + ")";
  }

  private String isBig() {
    return types.idOf(Notes.Topic.of(layout, Aspect.ORDER));
  }

  /** A packed element has been read by itself, so it lies in the lowest bits of an integer. */
  private StoredBits storedBits(Endian order) {
    StoredBits stored =
        Catalogue.bitsOf(
            Catalogue.orderVaries(layout, slot) ? layout.inOrder(order) : layout, slot);
    return slot.isPacked()
        ? new StoredBits(Integer.BYTES, stored.order(), stored.ones(), stored.signed())
        : stored;
  }
}
