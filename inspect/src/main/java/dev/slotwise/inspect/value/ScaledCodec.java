package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;

/** A number that is stored as steps of a scale. */
record ScaledCodec(StoredNumber steps, ScaledType scale) implements Codec {
  /** A short exponent keeps the arithmetic on the number small. */
  private static final Pattern FORM =
      Pattern.compile("[+-]?(?:\\d{1,999}(?:\\.\\d{0,999})?|\\.\\d{1,999})(?:[eE][+-]?\\d{1,3})?");

  @Override
  public Value read(ByteBuffer element) {
    return steps
        .read(element)
        .<Value>map(count -> new Value.Scaled(scale.valueOf(count), scale.unit()))
        .orElseGet(steps::none);
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    if (value instanceof Value.Real real) {
      if (!Double.isFinite(real.number())) {
        throw refusal(real.toString());
      }
      // Several steps may have the same nearest double, and then the one that is held stays.
      if (!(read(element) instanceof Value.Scaled held)
          || held.number().doubleValue() != real.number()) {
        store(element, new BigDecimal(real.number()), real.toString());
      }
    } else {
      BigDecimal number =
          value instanceof Value.Whole whole
              ? new BigDecimal(whole.number())
              : require(Value.Scaled.class, value).number();
      store(element, number, number.toString());
    }
  }

  @Override
  public Value parse(String typed) {
    String number = typed.strip();
    if (number.endsWith(scale.unit()) && !FORM.matcher(number).matches()) {
      number = number.substring(0, number.length() - scale.unit().length()).strip();
    }
    if (!FORM.matcher(number).matches()) {
      throw new InspectException(
          Escapes.quoted(typed)
              + " is not a number, such as "
              + Escapes.printable(scale.withUnit("1.5")));
    }
    BigDecimal exact = new BigDecimal(number);
    BigInteger up = scale.stepsOf(exact, RoundingMode.HALF_UP);
    BigInteger down = scale.stepsOf(exact, RoundingMode.HALF_DOWN);
    // The double of 0.15 lies just off the tie, and a typed number must take the step that it does.
    BigInteger ofDouble =
        Double.isFinite(exact.doubleValue())
            ? scale.stepsOf(new BigDecimal(exact.doubleValue()), RoundingMode.HALF_EVEN)
            : up;
    boolean isTie = !up.equals(down) && (ofDouble.equals(up) || ofDouble.equals(down));
    return isTie
        ? new Value.Real(exact.doubleValue(), false)
        : new Value.Scaled(exact, scale.unit());
  }

  @Override
  public String display(ByteBuffer element) {
    Value value = read(element);
    return value instanceof Value.Scaled scaled
        ? Escapes.printable(scale.withUnit(scale.digitsOf(scaled.number())))
        : value.toString();
  }

  @Override
  public String typeName() {
    return "number in steps of " + new Value.Scaled(scale.factor().abs(), scale.unit());
  }

  private void store(ByteBuffer element, BigDecimal number, String shown) {
    BigInteger count = scale.stepsOf(number, RoundingMode.HALF_EVEN);
    if (!Bounds.storable(steps.slot()).contains(count)) {
      throw refusal(shown);
    }
    steps.write(element, count);
  }

  private InspectException refusal(String shown) {
    String range = Escapes.printable(scale.describe(Bounds.allowed(steps.slot())));
    return new InspectException("it holds " + range + ", not " + shown);
  }
}
