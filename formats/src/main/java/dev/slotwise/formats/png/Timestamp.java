package dev.slotwise.formats.png;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The data of the {@code tIME} chunk: a moment in UTC. */
@Layout(size = 7, order = BIG_ENDIAN)
@Unsigned
public interface Timestamp {
  /** The year, with all its digits. */
  @Slot(offset = 0, size = 2)
  int year();

  /** The month, where January is 1. */
  @Slot(offset = 2, size = 1)
  @Range(min = 1, max = 12)
  int month();

  /** The day of the month. */
  @Slot(offset = 3, size = 1)
  @Range(min = 1, max = 31)
  int day();

  /** The hour of the day. */
  @Slot(offset = 4, size = 1)
  @Range(max = 23)
  int hour();

  /** The minute of the hour. */
  @Slot(offset = 5, size = 1)
  @Range(max = 59)
  int minute();

  /** The second, where 60 is a leap second. */
  @Slot(offset = 6, size = 1)
  @Range(max = 60)
  int second();
}
