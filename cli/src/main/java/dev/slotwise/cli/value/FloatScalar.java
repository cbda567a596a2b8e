package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Pattern;

/** An IEEE 754 number. JSON has no NaN or infinity, so those are strings there. */
record FloatScalar(StoredBits bits) implements Scalar {
  private static final Pattern FORM =
      Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?");
  private static final Pattern NOT_ZERO = Pattern.compile("[+-]?[0.]*[1-9]");

  @Override
  public String show(ByteBuffer element) {
    long raw = bits.raw(element);
    return isFloat()
        ? Float.toString(Float.intBitsToFloat((int) raw))
        : Double.toString(Double.longBitsToDouble(raw));
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    String shown = show(element);
    out.write(Character.isDigit(shown.charAt(shown.length() - 1)) ? shown : Escapes.quoted(shown));
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    double value =
        switch (typed.strip().toLowerCase(Locale.ROOT)) {
          case "nan" -> Double.NaN;
          case "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
          case "-infinity" -> Double.NEGATIVE_INFINITY;
          default -> finite(typed.strip());
        };
    // A NaN that is held keeps its payload.
    if (!(Double.isNaN(value) && show(element).equals("NaN"))) {
      bits.write(
          element,
          isFloat() ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value));
    }
  }

  private double finite(String typed) {
    if (!FORM.matcher(typed).matches()) {
      throw new BadInputException(Escapes.quoted(typed) + " is not a number, such as 1.5 or -2e3");
    }
    double value = isFloat() ? Float.parseFloat(typed) : Double.parseDouble(typed);
    if (Double.isInfinite(value)) {
      throw new BadInputException(typed + " is too large for a " + typeName());
    }
    if (value == 0 && NOT_ZERO.matcher(typed).lookingAt()) {
      throw new BadInputException(
          typed + " is too small for a " + typeName() + ", which would hold 0");
    }
    return value;
  }

  @Override
  public String typeName() {
    return isFloat() ? "float" : "double";
  }

  private boolean isFloat() {
    return bits.size() == Float.BYTES;
  }
}
