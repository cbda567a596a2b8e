package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.List;

/** All of a {@code *.PL8} file. The art tool left values in the gaps, which the game ignores. */
@Layout(size = 8, order = LITTLE_ENDIAN)
@Gap(offset = 4, size = 2)
@Gap(offset = 6, size = 1)
@Gap(offset = 7, size = 1)
public interface SpriteSheet {
  /** 2 in every file examined. */
  @Slot(offset = 0, size = 1)
  @Unsigned
  int format();

  /** 0, 1 or 2; the zoom level in map sprite sets, of unknown meaning elsewhere. */
  @Slot(offset = 1, size = 1)
  @Unsigned
  int variant();

  /** Number of {@link Sprite} records that follow. */
  @Slot(offset = 2, size = 2)
  @Unsigned
  int spriteCount();

  /** The sprites. Their pixels follow the last record, and some files then end in spare zeros. */
  @Part(count = "spriteCount", with = "number = index()")
  List<? extends Picture> sprites();
}
