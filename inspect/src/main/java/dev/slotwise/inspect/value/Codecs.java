package dev.slotwise.inspect.value;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.util.Optional;

/** Picks the codec for a slot. A nested layout has none. */
public record Codecs(Layout owner, Slot slot) implements ValueType.Visitor<Optional<Codec>> {
  public static Optional<Codec> of(Layout owner, Slot slot) {
    return slot.type().accept(new Codecs(owner, slot));
  }

  /** Returns the codec for the number that an enum slot stores. */
  public static Codec codeOf(Layout owner, Slot slot) {
    return new IntegerCodec(owner.bitsOf(slot));
  }

  @Override
  public Optional<Codec> integer(IntegerType type) {
    return Optional.of(new IntegerCodec(owner.bitsOf(slot)));
  }

  @Override
  public Optional<Codec> floating(FloatType type) {
    return Optional.of(new FloatCodec(owner.bitsOf(slot)));
  }

  @Override
  public Optional<Codec> bool(BooleanType type) {
    return Optional.of(new BooleanCodec(owner.bitsOf(slot)));
  }

  @Override
  public Optional<Codec> enumeration(EnumType type) {
    return Optional.of(new EnumCodec(new IntegerCodec(owner.bitsOf(slot)), type.enumeration()));
  }

  @Override
  public Optional<Codec> text(TextType type) {
    return Optional.of(new TextCodec(type));
  }

  @Override
  public Optional<Codec> bytes(BytesType type) {
    return Optional.of(new BytesCodec(slot.elementSize()));
  }

  @Override
  public Optional<Codec> valueRecord(RecordType type) {
    return type.componentType().accept(this);
  }

  @Override
  public Optional<Codec> nested(NestedType type) {
    return Optional.empty();
  }
}
