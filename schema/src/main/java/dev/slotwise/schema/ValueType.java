package dev.slotwise.schema;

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

  /** Returns how the bytes of such a value are to be taken. */
  StoredAs storedAs();

  /** The ways in which bytes hold a value. Several kinds of value may share one. */
  enum StoredAs {
    INTEGER,
    FLOAT,
    TEXT,
    BYTES,
    LAYOUT;

    /** Returns whether byte order matters to a value of more than one byte. */
    public boolean isNumber() {
      return switch (this) {
        case INTEGER, FLOAT -> true;
        case TEXT, BYTES, LAYOUT -> false;
      };
    }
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

    @Override
    public StoredAs storedAs() {
      return StoredAs.INTEGER;
    }
  }

  /** An IEEE 754 number. */
  record FloatType(Primitive javaType) implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.floating(this);
    }

    @Override
    public StoredAs storedAs() {
      return StoredAs.FLOAT;
    }
  }

  /** An integer that is zero or not. */
  record BooleanType() implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bool(this);
    }

    @Override
    public StoredAs storedAs() {
      return StoredAs.INTEGER;
    }
  }

  /** An integer that stands for a constant. If {@code optional}, unknown codes read as empty. */
  record EnumType(Enumeration enumeration, boolean optional) implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.enumeration(this);
    }

    @Override
    public StoredAs storedAs() {
      return StoredAs.INTEGER;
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

    @Override
    public StoredAs storedAs() {
      return StoredAs.TEXT;
    }
  }

  /** Raw bytes. */
  record BytesType() implements ValueType {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bytes(this);
    }

    @Override
    public StoredAs storedAs() {
      return StoredAs.BYTES;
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

    @Override
    public StoredAs storedAs() {
      return componentType.storedAs();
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

    @Override
    public StoredAs storedAs() {
      return StoredAs.LAYOUT;
    }
  }
}
