package dev.slotwise.random;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Converts between values and the Java types that a drawing's accessors take and return. */
record JavaValues(ClassLoader loader, Drawing drawing) {
  Value fromJava(Leaf leaf, Object returned) {
    Object bare =
        leaf.last().slot().valueRecord().isPresent()
            ? Argument.call(returned.getClass(), returned, "raw", List.of())
            : returned;
    Kind kind = leaf.kind();
    if (kind instanceof Kind.Whole) {
      long number = ((Number) bare).longValue();
      boolean carriesBits = !leaf.encoding().signed() && leaf.encoding().run().width() == Long.SIZE;
      return new Value.Whole(carriesBits ? unsigned(number) : BigInteger.valueOf(number));
    }
    if (kind instanceof Kind.Real) {
      return new Value.Real(
          unsigned(
              bare instanceof Float single
                  ? Integer.toUnsignedLong(Float.floatToRawIntBits(single))
                  : Double.doubleToRawLongBits((Double) bare)));
    }
    if (kind instanceof Kind.Choice choice) {
      Optional<?> constant = choice.optional() ? (Optional<?>) bare : Optional.of(bare);
      return constant
          .<Value>map(known -> new Value.Named(((Enum<?>) known).name()))
          .orElse(new Value.Unknown());
    }
    if (kind instanceof Kind.Raw) {
      return new Value.Raw(HexFormat.of().formatHex((byte[]) bare));
    }
    return kind instanceof Kind.Flag
        ? new Value.Flag((Boolean) bare)
        : new Value.Text((String) bare);
  }

  Argument toJava(Leaf leaf, Value value) {
    try {
      Argument bare = bare(leaf.kind(), value);
      Optional<String> valueRecord = leaf.last().slot().valueRecord();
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
    if (kind instanceof Kind.Real real) {
      BigInteger bits = ((Value.Real) value).bits();
      return real.size() == Float.BYTES
          ? Argument.of(float.class, Float.intBitsToFloat(bits.intValue()))
          : Argument.of(double.class, Double.longBitsToDouble(bits.longValue()));
    }
    if (kind instanceof Kind.Choice choice) {
      Class<?> type = load(choice.name());
      return new Argument(type, type.getField(((Value.Named) value).constant()).get(null));
    }
    if (kind instanceof Kind.Raw) {
      return Argument.of(byte[].class, HexFormat.of().parseHex(((Value.Raw) value).hex()));
    }
    return kind instanceof Kind.Flag
        ? Argument.of(boolean.class, ((Value.Flag) value).set())
        : Argument.of(String.class, ((Value.Text) value).text());
  }

  private Class<?> load(String name) throws ClassNotFoundException {
    return loader.loadClass(Drawing.PACKAGE + "." + drawing.holder() + "$" + name);
  }

  private static BigInteger unsigned(long bits) {
    return new BigInteger(Long.toUnsignedString(bits));
  }
}
