package example.toll;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** A wagon with one axle. */
@Layout(size = 1)
public interface Wagon {
  /** What it carries. */
  @Slot(offset = 0, size = 1)
  @Count(1)
  Cargo cargo(int axle);
}
