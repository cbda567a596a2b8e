package dev.slotwise.random;

import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts between values and the Java types that a drawing's accessors take and return. */
public record JavaValues(ClassLoader loader, Drawn drawing) {
  /** Takes a getter's result out of its {@code Optional}, if it has one. */
  public static Optional<?> unwrapped(Object returned) {
    if (returned instanceof OptionalInt number) {
      return number.stream().boxed().findAny();
    }
    if (returned instanceof OptionalLong number) {
      return number.stream().boxed().findAny();
    }
    if (returned instanceof OptionalDouble number) {
      return number.stream().boxed().findAny();
    }
    return returned instanceof Optional<?> optional ? optional : Optional.of(returned);
  }

  public static Value fromJava(Leaf leaf, Object returned) {
    return unwrapped(returned)
        .map(
            held ->
                held instanceof Record
                    ? Argument.call(held.getClass(), held, "raw", List.of())
                    : held)
        .flatMap(JavaValues::unwrapped)
        .map(bare -> fromBare(leaf.encoding(), bare))
        .orElse(new Value.Empty());
  }

  private static Value fromBare(Encoding encoding, Object bare) {
    if (bare instanceof Float || bare instanceof Double) {
      // The payload of a NaN of two bytes has no stated place in a wider one.
      return encoding.coding() == Coding.HALF_FLOAT
          ? ((Kind.Real) encoding.kind()).valueOf(((Number) bare).doubleValue())
          : new Value.Real(
              unsigned(
                  bare instanceof Float single
                      ? Integer.toUnsignedLong(Float.floatToRawIntBits(single))
                      : Double.doubleToRawLongBits((Double) bare)));
    }
    if (bare instanceof Number whole) {
      long number = whole.longValue();
      return new Value.Whole(
          encoding.isUnsignedLong() ? unsigned(number) : BigInteger.valueOf(number));
    }
    if (bare instanceof Enum<?> constant) {
      return new Value.Named(constant.name());
    }
    if (bare instanceof Set<?> flags) {
      return new Value.Flags(flags.stream().map(String::valueOf).collect(Collectors.toSet()));
    }
    if (bare instanceof byte[] bytes) {
      return new Value.Raw(HexFormat.of().formatHex(bytes));
    }
    if (bare instanceof Instant instant) {
      return new Value.Moment(instant);
    }
    if (bare instanceof LocalDateTime time) {
      return new Value.LocalMoment(time);
    }
    if (bare instanceof UUID uuid) {
      return new Value.Id(uuid);
    }
    return bare instanceof Boolean set ? new Value.Flag(set) : new Value.Text((String) bare);
  }

  public Argument toJava(Leaf leaf, Value value) {
    try {
      Argument bare = bare(leaf.kind(), value);
      Optional<String> valueRecord = leaf.slot().spelling().valueRecord();
      if (valueRecord.isEmpty()) {
        return bare;
      }
      Argument component =
          leaf.kind() instanceof Kind.Choice choice && choice.optional()
              ? new Argument(Optional.class, Optional.of(bare.value()))
              : bare;
      Class<?> type = load(valueRecord.get());
      return new Argument(
          type, type.getConstructor(component.type()).newInstance(component.value()));
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(failure);
    }
  }

  private Argument bare(Kind kind, Value value) throws ReflectiveOperationException {
    if (kind instanceof Kind.Whole whole) {
      BigInteger number = ((Value.Whole) value).number();
      return switch (whole.javaBits()) {
        case Byte.SIZE -> Argument.of(byte.class, number.byteValueExact());
        case Short.SIZE -> Argument.of(short.class, number.shortValueExact());
        case Integer.SIZE -> Argument.of(int.class, number.intValueExact());
        default -> Argument.of(long.class, number.longValue());
      };
    }
    if (value instanceof Value.Real real) {
      return kind.javaType().equals("float")
          ? Argument.of(float.class, Float.intBitsToFloat(real.bits().intValue()))
          : Argument.of(double.class, Double.longBitsToDouble(real.bits().longValue()));
    }
    if (kind instanceof Kind.Choice choice) {
      Class<?> type = load(choice.name());
      return new Argument(type, type.getField(((Value.Named) value).constant()).get(null));
    }
    if (kind instanceof Kind.Flags flags) {
      Set<String> wanted = ((Value.Flags) value).constants();
      return new Argument(
          Set.class,
          Stream.of(load(flags.name()).getEnumConstants())
              .filter(constant -> wanted.contains(constant.toString()))
              .collect(Collectors.toSet()));
    }
    if (value instanceof Value.Raw raw) {
      return Argument.of(byte[].class, HexFormat.of().parseHex(raw.hex()));
    }
    if (value instanceof Value.Moment moment) {
      return Argument.of(Instant.class, moment.instant());
    }
    if (value instanceof Value.LocalMoment moment) {
      return Argument.of(LocalDateTime.class, moment.time());
    }
    if (value instanceof Value.Id id) {
      return Argument.of(UUID.class, id.uuid());
    }
    return value instanceof Value.Flag flag
        ? Argument.of(boolean.class, flag.set())
        : Argument.of(String.class, ((Value.Text) value).text());
  }

  /** Returns a generated class, by its name without that of the holder. */
  public Class<?> binding(String name) {
    try {
      return loader.loadClass(Drawn.PACKAGE + "." + drawing.holder() + "_" + name);
    } catch (ClassNotFoundException missing) {
      throw new AssertionError(missing);
    }
  }

  private Class<?> load(String name) throws ClassNotFoundException {
    return loader.loadClass(Drawn.PACKAGE + "." + drawing.holder() + "$" + name);
  }

  private static BigInteger unsigned(long bits) {
    return new BigInteger(Long.toUnsignedString(bits));
  }
}
