package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/**
 * One picture in a {@code *.PL8} file. Its pixels are indices into a {@link Palette}, a byte each;
 * 0 is usually transparent.
 */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Gap(offset = 14, size = 2)
public interface Sprite {
  /** Pixels across. */
  @Slot(offset = 0, size = 2)
  @Unsigned
  int width();

  /** Pixels down, not counting {@link #extraRows}. */
  @Slot(offset = 2, size = 2)
  @Unsigned
  int height();

  /**
   * Where the pixels start, from the start of the file; the game reads the low 3 bytes and the top
   * one is 0.
   */
  @Slot(offset = 4, size = 4)
  @Unsigned
  long dataOffset();

  /** Default position across the screen or the artist's sheet. */
  @Slot(offset = 8, size = 2)
  @Unsigned
  int x();

  /** Default position down the screen or the artist's sheet. */
  @Slot(offset = 10, size = 2)
  @Unsigned
  int y();

  /** How the pixels are laid out. */
  @Slot(offset = 12, size = 1)
  Optional<SpriteShape> shape();

  /**
   * Rows above the diamond, where the shape has them; in a font, how far down the letter is drawn.
   */
  @Slot(offset = 13, size = 1)
  @Unsigned
  int extraRows();
}
