package dev.slotwise.inspect.find;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;

/** Builds slots that are in no layout yet, and their codecs. */
final class Slots {
  private static final QualifiedName OWNER = QualifiedName.of("", "Unknown");
  private static final Layout ANY_LAYOUT = Layout.builder(OWNER, 1).partial(true).build();

  private Slots() {}

  static SlotBuilder of(int size, ValueType type) {
    return Slot.builder("value", 0, size, type);
  }

  /** Starts a slot that states its order, unless it has just one byte. */
  static SlotBuilder of(int size, ValueType type, Endian order) {
    return size == 1 ? of(size, type) : of(size, type).order(order);
  }

  static Slot build(SlotBuilder slot) {
    return slot.build(new Position(OWNER, 0));
  }

  /** Builds a slot of a given type, or else an integer in the Java type that holds its values. */
  static Slot counting(Optional<ValueType> type, Function<ValueType, SlotBuilder> slot) {
    Slot wide = build(slot.apply(type.orElse(new ValueType.IntegerType(Primitive.LONG))));
    return type.isEmpty() && Bounds.storable(wide).max().bitLength() < Integer.SIZE
        ? build(slot.apply(new ValueType.IntegerType(Primitive.INT)))
        : wide;
  }

  static StoredBits bitsOf(Slot slot) {
    return ANY_LAYOUT.bitsOf(slot);
  }

  /** Returns the bits that a slot of a number holds once a value is written to it. */
  static long stored(Slot slot, Value value) {
    ByteBuffer element = ByteBuffer.allocate(slot.span().size());
    codecOf(slot).write(element, value);
    return bitsOf(slot).read(element);
  }

  static Codec codecOf(Slot slot) {
    return Codecs.of(ANY_LAYOUT, slot, 0).orElseThrow();
  }

  /** Returns the size and order of a slot, as in {@code of 2 bytes, big-endian}. */
  static String shapeOf(Slot slot) {
    String bits =
        slot.mask().isPresent() ? Phrases.counted(slot.width().bits(), "bit") + " in " : "";
    return "of "
        + bits
        + Phrases.bytes(slot.span().size())
        + slot.order()
            .map(order -> order == Endian.BIG_ENDIAN ? ", big-endian" : ", little-endian")
            .orElse("");
  }
}
