package dev.slotwise.processor.emit;

import dev.slotwise.schema.Slot;

/** Picks the codec for a slot. */
final class Codecs {
  private Codecs() {}

  static Codec of(SlotRefs refs) {
    Slot slot = refs.slot();
    Codec stored =
        switch (slot.kind()) {
          case INTEGER -> new IntegerCodec(refs, slot.primitive());
          case FLOAT -> new FloatCodec(refs, slot.primitive());
          case BOOLEAN -> new BooleanCodec(refs);
          case ENUM -> new EnumCodec(refs, slot.enumType().orElseThrow());
          case TEXT -> new TextCodec(refs, slot.text());
          case BYTES -> new BytesCodec(refs);
          case SCALED, TIME, DOS_TIME, FLAGS, UUID -> throw new UnsupportedOperationException();
          case LAYOUT -> new NestedCodec(refs, slot.nested().orElseThrow());
        };
    return slot.valueRecord()
        .<Codec>map(
            type -> new RecordCodec(refs, refs.scope().type(type.name()), type.component(), stored))
        .orElse(stored);
  }
}
