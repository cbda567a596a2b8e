package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;

/** A date and time as FAT and ZIP store it, to two seconds and without a zone. */
record DosTimeCodec(StoredBits bits) implements Codec {
  private static final int FIRST_YEAR = 1980;
  private static final int LAST_YEAR = 2107;

  @Override
  public Value read(ByteBuffer element) {
    int stored = (int) bits.read(element);
    try {
      return new Value.LocalMoment(
          LocalDateTime.of(
              FIRST_YEAR + (stored >>> 25),
              (stored >>> 21) & 15,
              (stored >>> 16) & 31,
              (stored >>> 11) & 31,
              (stored >>> 5) & 63,
              (stored & 31) * 2));
    } catch (DateTimeException impossible) {
      return new Value.None("the bytes are no date and time");
    }
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    LocalDateTime time = require(Value.LocalMoment.class, value).time();
    if (time.getYear() < FIRST_YEAR || time.getYear() > LAST_YEAR) {
      throw new InspectException(
          "it holds the years " + FIRST_YEAR + " to " + LAST_YEAR + ", not " + value);
    }
    int date =
        ((time.getYear() - FIRST_YEAR) << 9) | (time.getMonthValue() << 5) | time.getDayOfMonth();
    int ofDay = (time.getHour() << 11) | (time.getMinute() << 5) | (time.getSecond() / 2);
    bits.write(element, ((long) date << Short.SIZE) | ofDay);
  }

  @Override
  public Value parse(String typed) {
    try {
      return new Value.LocalMoment(LocalDateTime.parse(typed.strip().replace(' ', 'T')));
    } catch (DateTimeParseException e) {
      throw new InspectException(
          Escapes.quoted(typed) + " is not a time without a zone, such as 2001-02-03T04:05:06");
    }
  }

  @Override
  public String typeName() {
    return "DOS time";
  }
}
