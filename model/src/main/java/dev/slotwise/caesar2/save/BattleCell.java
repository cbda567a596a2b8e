package dev.slotwise.caesar2.save;

import dev.slotwise.Bits;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/**
 * A cell of the 52 by 52 battlefield, in which x grows east and y south.
 *
 * <p>A <em>battle cell reference</em> is a byte offset into the grid: {@code (y * 52 + x) * 4}.
 */
@Layout(size = 4)
@Unsigned
public interface BattleCell {
  /** Ground picture. */
  @Slot(offset = 0, size = 1)
  Optional<BattleGround> terrain();

  /** Index of the figure here; 0 = none. */
  @Slot(offset = 1, size = 1)
  int figure();

  /** Drawing flags. */
  @Slot(offset = 2, size = 1)
  int dirty();

  /** Set together with a highlight; exact role uncertain. */
  @Slot(offset = 2, size = 1)
  @Bits(0x02)
  @Overlay
  boolean redraw();

  /** Selection or order highlight; 0 = none. */
  @Slot(offset = 2, size = 1)
  @Bits(0x0C)
  @Overlay
  int highlight();

  /** Index of a missile over this cell; 0 = none. */
  @Slot(offset = 3, size = 1)
  int arrow();
}
