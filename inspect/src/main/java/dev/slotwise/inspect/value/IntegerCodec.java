package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.text.Escapes;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** An integer, or some of its bits. */
record IntegerCodec(StoredBits bits) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    return new Value.Whole(numberIn(element));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    BigInteger number = require(Value.Whole.class, value).number();
    BigInteger min =
        bits.signed() ? BigInteger.ONE.shiftLeft(bits.bits() - 1).negate() : BigInteger.ZERO;
    BigInteger max = min.add(BigInteger.ONE.shiftLeft(bits.bits())).subtract(BigInteger.ONE);
    if (number.compareTo(min) < 0 || number.compareTo(max) > 0) {
      throw new InspectException("it holds " + min + " to " + max + ", not " + number);
    }
    bits.write(element, number.longValue());
  }

  @Override
  public Value parse(String typed) {
    String fault = " is not a whole number, such as 12, -3 or 0x1F";
    return new Value.Whole(
        Numbers.parse(typed)
            .orElseThrow(() -> new InspectException(Escapes.quoted(typed) + fault)));
  }

  @Override
  public String typeName() {
    return bits.signed() ? "signed integer" : "unsigned integer";
  }

  BigInteger numberIn(ByteBuffer element) {
    long number = bits.read(element);
    return number >= 0 || bits.signed()
        ? BigInteger.valueOf(number)
        : new BigInteger(Long.toUnsignedString(number));
  }
}
