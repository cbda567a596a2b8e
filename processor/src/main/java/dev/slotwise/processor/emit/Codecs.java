package dev.slotwise.processor.emit;

import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;

/** Picks the codec for a slot. */
record Codecs(SlotRefs refs) implements ValueType.Visitor<Codec> {
  static Codec of(SlotRefs refs) {
    return refs.slot().type().accept(new Codecs(refs));
  }

  @Override
  public Codec integer(IntegerType type) {
    return new IntegerCodec(refs, type.javaType());
  }

  @Override
  public Codec floating(FloatType type) {
    return new FloatCodec(refs, type.javaType());
  }

  @Override
  public Codec bool(BooleanType type) {
    return new BooleanCodec(refs);
  }

  @Override
  public Codec enumeration(EnumType type) {
    return new EnumCodec(refs, type);
  }

  @Override
  public Codec text(TextType type) {
    return new TextCodec(refs, type);
  }

  @Override
  public Codec bytes(BytesType type) {
    return new BytesCodec(refs);
  }

  @Override
  public Codec valueRecord(RecordType type) {
    return new RecordCodec(
        refs, refs.scope().type(type.name()), type.component(), type.componentType().accept(this));
  }

  @Override
  public Codec nested(NestedType type) {
    return new NestedCodec(refs, type);
  }
}
