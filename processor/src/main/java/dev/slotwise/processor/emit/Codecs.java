package dev.slotwise.processor.emit;

import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.Wrapper;
import java.util.UUID;

/** Picks the codecs for a slot. */
final class Codecs {
  private Codecs() {}

  /** Returns the codec of the getter and the setter. */
  static Codec of(SlotRefs refs) {
    Traits traits = refs.slot().traits();
    return traits.wrapper() == Wrapper.NONE && (traits.when().isEmpty() || refs.slot().isList())
        ? ofValue(refs)
        : new OptionalCodec(refs, ofValue(refs));
  }

  /** Returns the codec of the value that any {@code Optional} holds. */
  static Codec ofValue(SlotRefs refs) {
    return refs.slot()
        .valueRecord()
        .<Codec>map(
            type ->
                new RecordCodec(
                    refs, refs.scope().type(type.name()), type.component(), ofKind(refs)))
        .orElseGet(() -> ofKind(refs));
  }

  /** Returns the codec of the value that any record holds. */
  static Codec ofKind(SlotRefs refs) {
    Slot slot = refs.slot();
    return switch (slot.kind()) {
      case INTEGER -> new NumberCodec(refs, slot.primitive());
      case FLOAT -> new FloatCodec(refs, slot.primitive());
      case BOOLEAN -> new BooleanCodec(refs);
      case ENUM -> new EnumCodec(refs, slot.enumType().orElseThrow());
      case SCALED -> new ScaledCodec(refs, slot.scaled());
      case TIME -> new TimeCodec(refs, slot.time());
      case DOS_TIME -> new DosTimeCodec(refs);
      case FLAGS -> new FlagsCodec(refs, slot.enumeration());
      case UUID -> new UuidCodec(refs);
      case TEXT ->
          slot.text()
              .table()
              .<Codec>map(table -> new TableTextCodec(refs, slot.text(), table))
              .orElseGet(() -> new TextCodec(refs, slot.text()));
      case BYTES -> SlotMethod.isBuffer(slot) ? new BufferCodec(refs) : new BytesCodec(refs);
      case LAYOUT ->
          slot.nested()
              .<Codec>map(type -> new NestedCodec(refs, type))
              .orElseGet(() -> new HeldLayout(refs));
    };
  }

  /** Returns the codec of an enum's code, or of the raw form of another value. */
  static Codec ofStored(SlotRefs refs) {
    return refs.slot().isNumberInText()
        ? new BytesCodec(refs)
        : new IntegerCodec(refs, refs.slot().width().naturalType());
  }
}
