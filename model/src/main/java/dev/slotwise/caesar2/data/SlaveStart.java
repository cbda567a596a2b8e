package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** The workforce that a province begins with. */
@Layout(size = 8, order = LITTLE_ENDIAN)
public interface SlaveStart {
  /** Opening monthly welfare spending. */
  @Slot(offset = 0, size = 4)
  int welfareBill();

  /** Opening number of plebs. */
  @Slot(offset = 4, size = 4)
  int slaves();
}
