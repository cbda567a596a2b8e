package dev.slotwise.inspect.value;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.util.Optional;
import java.util.UUID;

/** Picks the codec for a slot. */
public final class Codecs {
  private Codecs() {}

  /** Returns the codec of so many raw bytes. */
  public static Codec ofBytes(int size) {
    return new BytesCodec(size);
  }

  /**
   * Returns the codec of one element, or empty for a slot that holds a layout. Only the elements of
   * a packed array differ. A value record is read as its component.
   */
  public static Optional<Codec> of(Layout owner, Slot slot, int element) {
    StoredBits bits = owner.bitsOf(slot, element);
    StoredNumber number = new StoredNumber(slot, bits);
    return switch (slot.kind()) {
      case INTEGER -> Optional.of(new IntegerCodec(number));
      case FLOAT -> Optional.of(new FloatCodec(number));
      case BOOLEAN -> Optional.of(new BooleanCodec(bits));
      case ENUM -> Optional.of(new EnumCodec(new IntegerCodec(number), slot.enumeration()));
      case SCALED -> Optional.of(new ScaledCodec(number, slot.scaled()));
      case TIME -> Optional.of(new TimeCodec(number, slot.time()));
      case DOS_TIME -> Optional.of(new DosTimeCodec(bits));
      case FLAGS -> Optional.of(new FlagsCodec(bits, slot.enumeration()));
      case UUID -> Optional.of(new UuidCodec(owner.orderOf(slot)));
      case TEXT -> Optional.of(new TextCodec(slot.text()));
      case BYTES -> Optional.of(ofBytes(slot.elementSize()));
      case LAYOUT -> Optional.empty();
    };
  }
}
