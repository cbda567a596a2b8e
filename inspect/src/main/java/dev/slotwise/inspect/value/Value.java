package dev.slotwise.inspect.value;

import dev.slotwise.schema.text.Escapes;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;

/** What a slot holds. Its {@code toString} is for a person. */
public sealed interface Value {
  /** An integer. No {@code long} could hold both the signed and the unsigned ones of 64 bits. */
  record Whole(BigInteger number) implements Value {
    @Override
    public String toString() {
      return number.toString();
    }
  }

  /** An IEEE 754 number, which {@code isFloat} if it is stored in four bytes. */
  record Real(double number, boolean isFloat) implements Value {
    @Override
    public String toString() {
      return isFloat ? Float.toString((float) number) : Double.toString(number);
    }
  }

  /** A boolean. */
  record Flag(boolean isSet) implements Value {
    @Override
    public String toString() {
      return Boolean.toString(isSet);
    }
  }

  /** An enum's stored number, with its constant's name if it has one. */
  record Code(BigInteger number, Optional<String> constant) implements Value {
    @Override
    public String toString() {
      return constant.orElse("unknown") + " (" + number + ")";
    }
  }

  /** Text, without its padding. */
  record Text(String text) implements Value {
    @Override
    public String toString() {
      return Escapes.quoted(text);
    }
  }

  /** Raw bytes, from 0 to the buffer's limit. */
  record Raw(ByteBuffer bytes) implements Value {
    @Override
    public String toString() {
      return Hex.start(bytes, 64);
    }
  }
}
