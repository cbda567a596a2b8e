package dev.slotwise.cli.value;

import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.ValueType;
import dev.slotwise.processor.schema.ValueType.BooleanType;
import dev.slotwise.processor.schema.ValueType.BytesType;
import dev.slotwise.processor.schema.ValueType.EnumType;
import dev.slotwise.processor.schema.ValueType.FloatType;
import dev.slotwise.processor.schema.ValueType.IntegerType;
import dev.slotwise.processor.schema.ValueType.NestedType;
import dev.slotwise.processor.schema.ValueType.RecordType;
import dev.slotwise.processor.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Optional;

/** Picks the scalar for a slot. A nested layout has none. */
public record Scalars(Layout owner, Slot slot) implements ValueType.Visitor<Optional<Scalar>> {
  public static Optional<Scalar> of(Layout owner, Slot slot) {
    return slot.type().accept(new Scalars(owner, slot));
  }

  /** Returns the scalar for the number that an enum slot stores. */
  public static Scalar codeOf(Layout owner, Slot slot) {
    return new IntegerScalar(StoredBits.of(owner, slot));
  }

  @Override
  public Optional<Scalar> integer(IntegerType type) {
    return Optional.of(new IntegerScalar(StoredBits.of(owner, slot)));
  }

  @Override
  public Optional<Scalar> floating(FloatType type) {
    return Optional.of(new FloatScalar(StoredBits.of(owner, slot)));
  }

  @Override
  public Optional<Scalar> bool(BooleanType type) {
    return Optional.of(new BooleanScalar(StoredBits.of(owner, slot)));
  }

  @Override
  public Optional<Scalar> enumeration(EnumType type) {
    return Optional.of(
        new EnumScalar(new IntegerScalar(StoredBits.of(owner, slot)), type.enumeration()));
  }

  @Override
  public Optional<Scalar> text(TextType type) {
    return Optional.of(new TextScalar(Charset.forName(type.charset()), type.pad()));
  }

  @Override
  public Optional<Scalar> bytes(BytesType type) {
    return Optional.of(new BytesScalar());
  }

  @Override
  public Optional<Scalar> valueRecord(RecordType type) {
    return type.componentType().accept(this);
  }

  @Override
  public Optional<Scalar> nested(NestedType type) {
    return Optional.empty();
  }
}
