package dev.slotwise.inspect.value;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.Optional;

/** Picks the codec for a slot. */
public final class Codecs {
  private Codecs() {}

  /** Returns empty for a slot that holds a layout. A value record is read as its component. */
  public static Optional<Codec> of(Layout owner, Slot slot) {
    return switch (slot.kind()) {
      case INTEGER -> Optional.of(codeOf(owner, slot));
      case FLOAT -> Optional.of(new FloatCodec(owner.bitsOf(slot)));
      case BOOLEAN -> Optional.of(new BooleanCodec(owner.bitsOf(slot)));
      case ENUM ->
          Optional.of(new EnumCodec(new IntegerCodec(owner.bitsOf(slot)), slot.enumeration()));
      case TEXT -> Optional.of(new TextCodec(slot.text()));
      case BYTES -> Optional.of(new BytesCodec(slot.elementSize()));
      case LAYOUT -> Optional.empty();
    };
  }

  /** Returns the codec of the integer that a slot stores. */
  public static Codec codeOf(Layout owner, Slot slot) {
    return new IntegerCodec(owner.bitsOf(slot));
  }
}
