package dev.slotwise.caesar2.data;

import dev.slotwise.Code;

/** How a sprite's pixels are laid out. The sizes of diamonds are known for 58 by 30 tiles only. */
public enum SpriteShape {
  /** Width times height bytes, row by row. */
  @Code(0)
  RECTANGLE,
  /** 900 bytes, whatever the extra rows: centred rows of 2, 6 and so on to 58, and back down. */
  @Code(1)
  DIAMOND,
  /** A diamond, and 58 bytes for each extra row. */
  @Code(2)
  DIAMOND_WITH_ROWS,
  /** A diamond, and 30 bytes for each extra row, on the left. */
  @Code(3)
  DIAMOND_WITH_LEFT_ROWS,
  /** A diamond, and 30 bytes for each extra row, on the right. */
  @Code(4)
  DIAMOND_WITH_RIGHT_ROWS
}
