package dev.slotwise.schema;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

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

  /** A {@code double} that is stored as a number of steps: stored * factor + plus. */
  record ScaledType(BigDecimal factor, BigDecimal plus, String unit) implements ValueType {
    public BigDecimal valueOf(BigInteger steps) {
      return new BigDecimal(steps).multiply(factor).add(plus);
    }

    /** Returns the steps for a value. A setter rounds {@link RoundingMode#HALF_EVEN}. */
    public BigInteger stepsOf(BigDecimal value, RoundingMode rounding) {
      return value.subtract(plus).divide(factor, 0, rounding).toBigInteger();
    }

    /** Returns the values of some steps in words, as in {@code -40 to 215 C}. */
    public String describe(Bounds steps) {
      BigDecimal one = valueOf(steps.min());
      BigDecimal other = valueOf(steps.max());
      return withUnit(digitsOf(one.min(other)) + " to " + digitsOf(one.max(other)));
    }

    /**
     * Returns the digits of a value: all of them, unless the factor is a fraction such as 100.0 /
     * 255 that a decimal only comes near. Those past a double's would then be noise.
     */
    public String digitsOf(BigDecimal value) {
      boolean isNear =
          factor.precision() > 15 && new BigDecimal(factor.doubleValue()).compareTo(factor) != 0;
      return Decimals.plain(isNear ? Decimals.meantBy(value.doubleValue()) : value);
    }

    public String withUnit(String number) {
      return unit.isEmpty() ? number : number + " " + unit;
    }

    @Override
    public Kind kind() {
      return Kind.SCALED;
    }
  }

  /** An {@code Instant} that is stored as ticks since an epoch. */
  record TimeType(Instant epoch, Duration tick) implements ValueType {
    @Override
    public Kind kind() {
      return Kind.TIME;
    }
  }

  /** A {@code LocalDateTime} in the four bytes of {@link Encoding#DOS_TIME}. */
  record DosTimeType() implements ValueType {
    @Override
    public Kind kind() {
      return Kind.DOS_TIME;
    }
  }

  /** A {@code Set} of constants, each of whose codes is a mask. */
  record FlagsType(Enumeration enumeration) implements ValueType {
    @Override
    public Kind kind() {
      return Kind.FLAGS;
    }
  }

  /** Sixteen bytes: in the order of the RFC if big-endian, and in Microsoft's if little-endian. */
  record UuidType() implements ValueType {
    @Override
    public Kind kind() {
      return Kind.UUID;
    }
  }

  /**
   * Text of a fixed width. With a table, that gives the characters, and {@code charset} only names
   * it.
   */
  record TextType(String charset, Pad pad, Optional<CharTable> table) implements ValueType {
    /** Makes text in a charset, with that charset's table if it needs one. */
    public TextType(String charset, Pad pad) {
      this(charset, pad, CharTable.ofCharset(charset));
    }

    /** Returns the size of a code unit, which is also that of a NUL and of a space. */
    public int unitSize() {
      return table.isPresent() ? 1 : "\0".getBytes(Charset.forName(charset)).length;
    }

    /** Returns the canonical name of the charset, or the name of the table. */
    public String canonicalName() {
      return table.isPresent() ? charset : Charset.forName(charset).name();
    }

    /** Returns the code unit that fills the slot after the text; none, if there is no such unit. */
    public byte[] padding() {
      if (table.isEmpty()) {
        return (pad == Pad.SPACE ? " " : "\0").getBytes(Charset.forName(charset));
      }
      OptionalInt filler = table.get().filler(pad);
      return filler.isPresent() ? new byte[] {(byte) filler.getAsInt()} : new byte[0];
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

  /** The raw bytes of a part, as a live {@code ByteBuffer}. */
  record BufferType() implements ValueType {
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
   * Another layout, in a slot of the head. What is known of its whole tree of slots is kept here,
   * since walking a tree that shares its branches takes exponential time.
   */
  record NestedType(
      Layout layout, int depth, boolean holdsMagic, boolean holdsChecksum, boolean hasParts)
      implements ValueType {
    public static NestedType of(Layout layout) {
      return new NestedType(
          layout,
          layout.depth() + 1,
          layout.holdsMagic(),
          layout.holdsChecksum(),
          layout.hasParts());
    }

    @Override
    public Kind kind() {
      return Kind.LAYOUT;
    }
  }

  /**
   * Another layout, in a part or a given. It is looked up by name when it is needed, because such
   * layouts may refer to each other in a circle.
   */
  record LinkedType(QualifiedName name, Map<QualifiedName, Layout> layouts) implements ValueType {
    /** Links to a layout that is complete already. */
    public static LinkedType to(Layout layout) {
      return new LinkedType(layout.name(), Map.of(layout.name(), layout));
    }

    public Layout layout() {
      return Objects.requireNonNull(layouts.get(name), name::toString);
    }

    @Override
    public Kind kind() {
      return Kind.LAYOUT;
    }

    // The generated methods would follow the circle for ever.
    @Override
    public boolean equals(Object other) {
      return other instanceof LinkedType linked && name.equals(linked.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public String toString() {
      return name.toString();
    }
  }
}
