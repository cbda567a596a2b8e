package dev.slotwise.caesar2.data;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.RegionKind;
import java.util.Optional;

/**
 * The map that a province begins with.
 *
 * <p>Mountains cover up to 4 by 4 cells, and the player's city 2 by 2; what is stored under the
 * rest of them is not established. Border towns and sea lanes are all stored as those of the north:
 * the game works out their side as it loads.
 */
@Layout(size = 3_600)
public interface RegionGrid {
  /** What a cell begins as; x grows east and y south. */
  @Slot(offset = 0, size = 3_600)
  @Count({60, 60})
  Optional<RegionKind> tiles(int y, int x);
}
