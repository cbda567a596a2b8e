package dev.slotwise.caesar2.save;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A settlement that the province began with. */
@Layout(size = 3)
@Unsigned
public interface Hut {
  /** Province column; 0 = free slot. */
  @Slot(offset = 0, size = 1)
  int x();

  /** Province row. */
  @Slot(offset = 1, size = 1)
  int y();

  /** What stood there when the province began. */
  @Slot(offset = 2, size = 1)
  Optional<HutKind> kind();
}
