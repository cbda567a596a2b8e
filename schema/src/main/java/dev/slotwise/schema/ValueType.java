package dev.slotwise.schema;

import java.nio.charset.Charset;

/**
 * What a slot holds, or each element of an array. Code that treats kinds differently switches on
 * {@link #kind}, with no default, so that the compiler asks for a new kind wherever it matters.
 */
public sealed interface ValueType {
  /** Returns the kind of value, which for a value record is that of its component. */
  Kind kind();

  /** Returns what lies in the bytes: the component of a value record, or else this type. */
  default ValueType stored() {
    return this;
  }

  /** An integer of one to eight bytes, or some of its bits. */
  record IntegerType(Primitive javaType) implements ValueType {
    @Override
    public Kind kind() {
      return Kind.INTEGER;
    }
  }

  /** An IEEE 754 number. */
  record FloatType(Primitive javaType) implements ValueType {
    @Override
    public Kind kind() {
      return Kind.FLOAT;
    }
  }

  /** An integer that is zero or not. */
  record BooleanType() implements ValueType {
    @Override
    public Kind kind() {
      return Kind.BOOLEAN;
    }
  }

  /** An integer that stands for a constant. If {@code optional}, unknown codes read as empty. */
  record EnumType(Enumeration enumeration, boolean optional) implements ValueType {
    @Override
    public Kind kind() {
      return Kind.ENUM;
    }
  }

  /** Text of a fixed width, in the charset of this canonical name. */
  record TextType(String charset, Pad pad) implements ValueType {
    /** Returns the size of a code unit, which is also that of a NUL and of a space. */
    public int unitSize() {
      return "\0".getBytes(Charset.forName(charset)).length;
    }

    @Override
    public Kind kind() {
      return Kind.TEXT;
    }
  }

  /** Raw bytes. */
  record BytesType() implements ValueType {
    @Override
    public Kind kind() {
      return Kind.BYTES;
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
    public Kind kind() {
      return componentType.kind();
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
    public Kind kind() {
      return Kind.LAYOUT;
    }
  }
}
