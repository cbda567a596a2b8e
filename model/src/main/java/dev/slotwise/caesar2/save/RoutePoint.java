package dev.slotwise.caesar2.save;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** A province cell on an {@link ArmyRoute}. */
@Layout(size = 2)
@Unsigned
public interface RoutePoint {
  /** Province column. */
  @Slot(offset = 0, size = 1)
  int x();

  /** Province row. */
  @Slot(offset = 1, size = 1)
  int y();
}
