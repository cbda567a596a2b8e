package example.toll;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** Has nothing to do with the other layouts. */
@Layout(size = 1)
public interface Gate {
  @Slot(offset = 0, size = 1)
  boolean open();
}
