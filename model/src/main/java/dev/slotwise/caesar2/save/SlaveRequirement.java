package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** The plebs that one {@link PlebDuty} has and needs. */
@Layout(size = 8, order = LITTLE_ENDIAN)
public interface SlaveRequirement {
  /** Plebs assigned to this duty. */
  @Slot(offset = 0, size = 4)
  int current();

  /** Plebs this duty needs. */
  @Slot(offset = 4, size = 4)
  int max();
}
