package dev.slotwise.inspect.value;

import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What a slot holds. Its {@code toString} is for a person. */
public sealed interface Value {
  /** An integer. No {@code long} could hold both the signed and the unsigned ones of 64 bits. */
  record Whole(BigInteger number) implements Value {
    @Override
    public String toString() {
      return number.toString();
    }
  }

  /** An IEEE 754 number, which {@code isFloat} if it is stored in two or four bytes. */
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

  /** A scaled number, exactly. The unit may be empty. */
  record Scaled(BigDecimal number, String unit) implements Value {
    @Override
    public String toString() {
      return Decimals.plain(number) + (unit.isEmpty() ? "" : " " + Escapes.printable(unit));
    }
  }

  /** A point in time. */
  record Moment(Instant instant) implements Value {
    @Override
    public String toString() {
      return instant.toString();
    }
  }

  /** A date and time without a zone. */
  record LocalMoment(LocalDateTime time) implements Value {
    @Override
    public String toString() {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
    }
  }

  /** The flags that are set. A write keeps the other bits as they are, whatever this says. */
  record Flags(List<String> constants, long otherBits) implements Value {
    @Override
    public String toString() {
      return constants + (otherBits == 0 ? "" : " and bits " + Phrases.hex(otherBits));
    }
  }

  /** A UUID. */
  record Id(UUID uuid) implements Value {
    @Override
    public String toString() {
      return uuid.toString();
    }
  }

  /** No value: the bytes are none, the slot is absent, or its expression fails on this file. */
  record None(String reason) implements Value {
    @Override
    public String toString() {
      return "(" + reason + ")";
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
