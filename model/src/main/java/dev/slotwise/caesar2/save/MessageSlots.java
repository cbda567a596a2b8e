package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** Messages that wait to be shown, and the warnings already given. */
public interface MessageSlots {
  /** Message slot to be filled next. */
  @Slot(offset = 207_964, size = 4)
  @Range(min = 0, max = 15)
  int freeMessagePtr();

  /** Message slot to be shown next. */
  @Slot(offset = 207_968, size = 4)
  @Range(min = 0, max = 15)
  int showMessagePtr();

  /** First copy of slots 0 to 7 of {@link #messageList}, which overwrites it on load. */
  @Slot(offset = 207_972, size = 64)
  @Count(8)
  MessageSlot messageListStale(int index);

  /** One-time fire warning has been given. A guess from its name. */
  @Slot(offset = 208_036, size = 1)
  @Unsigned
  int warnedOfFire();

  /** One-time warning of service cuts has been given. A guess from its name. */
  @Slot(offset = 208_037, size = 1)
  @Unsigned
  int warnedOfCutbacks();

  /** 1 once the city has been warned that it needs temples. */
  @Slot(offset = 208_038, size = 1)
  @Unsigned
  int warnedOfRobbery();

  /** 1 once the emperor's first letter has been sent. */
  @Slot(offset = 208_039, size = 1)
  @Unsigned
  int warnedOfEmperor();

  /** Spare warning flag. A guess from its name. */
  @Slot(offset = 208_042, size = 1)
  @Unsigned
  int warnedOfFree4();

  /** Spare warning flag. A guess from its name. */
  @Slot(offset = 208_043, size = 1)
  @Unsigned
  int warnedOfFree5();

  /** The ring of waiting messages. */
  @Slot(offset = 220_700, size = 128)
  @Count(16)
  MessageSlot messageList(int index);

  /** Population milestones announced so far, 0 to 9. */
  @Slot(offset = 221_189, size = 4)
  int warnedCitySize();

  /** Newly available buildings announced so far, 0 to 6. */
  @Slot(offset = 221_193, size = 4)
  int warnedNewStruct();
}
