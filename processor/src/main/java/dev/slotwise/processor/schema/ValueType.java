package dev.slotwise.processor.schema;

import java.nio.charset.Charset;

/**
 * What a slot holds, or each element of an array. Code that treats kinds differently implements
 * {@link Visitor}, so that the compiler asks for a new kind wherever it matters.
 */
public sealed interface ValueType {
  <R> R accept(Visitor<R> visitor);

  /** Returns what lies in the bytes: the component of a value record, or else this type. */
  default ValueType stored() {
    return this;
  }

  /** One method for each kind of value. */
  interface Visitor<R> {
    R integer(IntegerType type);

    R floating(FloatType type);

    R bool(BooleanType type);

    R enumeration(EnumType type);

    R text(TextType type);

    R bytes(BytesType type);

    R valueRecord(RecordType type);

    R nested(NestedType type);
  }

  /** An integer of one to eight bytes, or some of its bits. */
  record IntegerType(Primitive javaType) implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.integer(this);
    }
  }

  /** An IEEE 754 number. */
  record FloatType(Primitive javaType) implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.floating(this);
    }
  }

  /** An integer that is zero or not. */
  record BooleanType() implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bool(this);
    }
  }

  /** An integer that stands for a constant. If {@code optional}, unknown codes read as empty. */
  record EnumType(Enumeration enumeration, boolean optional) implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.enumeration(this);
    }
  }

  /** Text of a fixed width, in the charset of this canonical name. */
  record TextType(String charset, Pad pad) implements ValueType {
    /** Returns the size of a code unit, which is also that of a NUL and of a space. */
    public int unitSize() {
      return "\0".getBytes(Charset.forName(charset)).length;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.text(this);
    }
  }

  /** Raw bytes. */
  record BytesType() implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bytes(this);
    }
  }

  /** A record of one component, stored as that component. */
  record RecordType(QualifiedName name, String component, ValueType componentType)
      implements ValueType {
    @Override
    public ValueType stored() {
      return componentType;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.valueRecord(this);
    }
  }

  /**
   * Another layout. Its depth and whether it holds magic are kept here, since walking a tree that
   * shares its branches takes exponential time.
   */
  record NestedType(Layout layout, int depth, boolean holdsMagic) implements ValueType {
    public static NestedType of(Layout layout) {
      return new NestedType(layout, layout.depth() + 1, layout.holdsMagic());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.nested(this);
    }
  }
}
