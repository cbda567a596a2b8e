package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** An integer, or some of its bits. */
record IntegerScalar(StoredBits bits) implements Scalar {
  @Override
  public String show(ByteBuffer element) {
    return bits.format(bits.read(element));
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    out.write(show(element));
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    BigInteger value =
        Numbers.parse(typed)
            .orElseThrow(
                () ->
                    new BadInputException(
                        Escapes.quoted(typed) + " is not a whole number, such as 12, -3 or 0x1F"));
    int width = bits.range().bits();
    BigInteger min = bits.signed() ? BigInteger.ONE.shiftLeft(width - 1).negate() : BigInteger.ZERO;
    BigInteger max = min.add(BigInteger.ONE.shiftLeft(width)).subtract(BigInteger.ONE);
    if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
      throw new BadInputException("it holds " + min + " to " + max + ", not " + value);
    }
    bits.write(element, value.longValue());
  }

  @Override
  public String typeName() {
    return bits.signed() ? "signed integer" : "unsigned integer";
  }
}
