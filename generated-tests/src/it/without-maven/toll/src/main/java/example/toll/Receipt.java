package example.toll;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** Waits a round for its size. */
@Layout(size = TollOffsets.SIZE)
public interface Receipt {
  @Slot(offset = 0, size = TollOffsets.SIZE)
  byte[] copy();
}
