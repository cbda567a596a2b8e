package dev.slotwise.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** What a slot holds. */
public sealed interface Kind {
  /** Returns the type as source code names it. */
  String javaType();

  /** An integer, read into a Java type of {@code javaBits}. */
  record Whole(int javaBits) implements Kind {
    @Override
    public String javaType() {
      return Map.of(8, "byte", 16, "short", 32, "int", 64, "long").get(javaBits);
    }
  }

  /** A {@code float} or a {@code double}. */
  record Real(int size) implements Kind {
    /** The type of a scaled value. */
    public static final Real DOUBLE = new Real(Double.BYTES);

    @Override
    public String javaType() {
      return size == Float.BYTES ? "float" : "double";
    }

    /** Returns the number that some bits of this type stand for. */
    public double numberOf(Value.Real value) {
      return size == Float.BYTES
          ? Float.intBitsToFloat(value.bits().intValue())
          : Double.longBitsToDouble(value.bits().longValue());
    }

    /** Returns the nearest value of this type. All NaNs give the same one. */
    public Value.Real valueOf(double number) {
      long bits =
          size == Float.BYTES
              ? Integer.toUnsignedLong(Float.floatToIntBits((float) number))
              : Double.doubleToLongBits(number);
      return new Value.Real(new BigInteger(Long.toUnsignedString(bits)));
    }

    double cast(double number) {
      return numberOf(valueOf(number));
    }
  }

  /** A {@code double} with {@code @Scale}. */
  record Scaled(BigDecimal factor, BigDecimal plus, String unit) implements Kind {
    @Override
    public String javaType() {
      return "double";
    }

    BigDecimal valueOf(BigInteger steps) {
      return factor.multiply(new BigDecimal(steps)).add(plus);
    }

    BigInteger nearestStep(BigDecimal value) {
      return value.subtract(plus).divide(factor, 0, RoundingMode.HALF_EVEN).toBigIntegerExact();
    }
  }

  /** An {@code Instant} with {@code @Time}. */
  record Time(Instant epoch, Duration tick) implements Kind {
    @Override
    public String javaType() {
      return "Instant";
    }
  }

  /** A {@code LocalDateTime}. */
  record DosTime() implements Kind {
    @Override
    public String javaType() {
      return "LocalDateTime";
    }
  }

  /** A {@code UUID}. */
  record Id() implements Kind {
    @Override
    public String javaType() {
      return "UUID";
    }
  }

  /** A {@code Set} of an enum, each of whose constants has one mask for its code. */
  record Flags(String name, List<Constant> constants) implements Kind {
    @Override
    public String javaType() {
      return "Set<" + name + ">";
    }
  }

  /** A {@code boolean}. */
  record Flag() implements Kind {
    @Override
    public String javaType() {
      return "boolean";
    }
  }

  /** An enum, bare or in an {@code Optional}. */
  record Choice(String name, List<Constant> constants, boolean optional) implements Kind {
    @Override
    public String javaType() {
      return optional ? "Optional<" + name + ">" : name;
    }
  }

  /** One constant of an enum, with its codes in the order declared. */
  record Constant(String name, List<Range> codes) {
    BigInteger firstCode() {
      return codes.get(0).first();
    }
  }

  /** A string of fixed width. */
  record Text(Script script, Padding padding) implements Kind {
    @Override
    public String javaType() {
      return "String";
    }

    /** Returns the code unit that fills the rest of the slot. */
    byte[] padUnit() {
      return script.unit(padding);
    }
  }

  /** What follows short text. */
  enum Padding {
    NUL,
    SPACE,
    TERMINATED
  }

  /** A {@code byte[]}. */
  record Raw() implements Kind {
    @Override
    public String javaType() {
      return "byte[]";
    }
  }

  /** Another layout. */
  record Nested(DrawnLayout layout) implements Kind {
    @Override
    public String javaType() {
      return layout.name();
    }
  }
}
