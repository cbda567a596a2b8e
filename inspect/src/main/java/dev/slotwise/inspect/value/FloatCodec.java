package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Pattern;

/** An IEEE 754 number. */
record FloatCodec(StoredNumber stored) implements Codec {
  private static final Pattern FORM =
      Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?");
  private static final Pattern NOT_ZERO = Pattern.compile("[+-]?[0.]*[1-9]");

  @Override
  public Value read(ByteBuffer element) {
    return new Value.Real(numberIn(element), size() < Double.BYTES);
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    double wanted =
        value instanceof Value.Whole whole
            ? whole.number().doubleValue()
            : require(Value.Real.class, value).number();
    long bits = bitsOf(wanted);
    if (Double.isFinite(wanted)) {
      requireKept(value.toString(), wanted != 0 && !isHalf(), valueOf(bits));
    }
    // A NaN that is held keeps its payload.
    if (!(Double.isNaN(wanted) && Double.isNaN(numberIn(element)))) {
      stored.write(element, stored.cut(bits));
    }
  }

  @Override
  public Value parse(String typed) {
    double number =
        switch (typed.strip().toLowerCase(Locale.ROOT)) {
          case "nan" -> Double.NaN;
          case "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
          case "-infinity" -> Double.NEGATIVE_INFINITY;
          default -> finite(typed.strip());
        };
    return new Value.Real(number, isFloat());
  }

  @Override
  public String typeName() {
    return isHalf() ? "half float" : isFloat() ? "float" : "double";
  }

  private double finite(String typed) {
    if (!FORM.matcher(typed).matches()) {
      throw new InspectException(Escapes.quoted(typed) + " is not a number, such as 1.5 or -2e3");
    }
    double rounded = isFloat() ? Float.parseFloat(typed) : Double.parseDouble(typed);
    requireKept(typed, NOT_ZERO.matcher(typed).lookingAt(), rounded);
    return rounded;
  }

  /** Refuses a finite number that rounding has turned into infinity, or into 0. */
  private void requireKept(String number, boolean notZero, double rounded) {
    if (Double.isInfinite(rounded)) {
      throw new InspectException(number + " is too large for a " + typeName());
    }
    if (rounded == 0 && notZero) {
      throw new InspectException(
          number + " is too small for a " + typeName() + ", which would hold 0");
    }
  }

  private double numberIn(ByteBuffer element) {
    return valueOf(stored.read(element).orElseThrow().longValue());
  }

  private double valueOf(long bits) {
    if (isHalf()) {
      return HalfFloat.valueOf((int) bits);
    }
    return isFloat() ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  private long bitsOf(double number) {
    if (isHalf()) {
      return HalfFloat.bitsOf(number);
    }
    return isFloat() ? Float.floatToRawIntBits((float) number) : Double.doubleToRawLongBits(number);
  }

  private boolean isHalf() {
    return size() == Short.BYTES;
  }

  private boolean isFloat() {
    return size() == Float.BYTES;
  }

  private int size() {
    return stored.bits().size();
  }
}
