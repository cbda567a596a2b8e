package example.survey;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.RegionCell;

@Layout(size = 8)
public interface MyCell extends RegionCell {
  /** A guess at the byte that the model leaves unnamed. */
  @Slot(offset = 5, size = 1)
  boolean explored();
}
