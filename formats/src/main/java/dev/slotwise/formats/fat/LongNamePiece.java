package dev.slotwise.formats.fat;

import dev.slotwise.Bits;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/**
 * Up to 13 characters of a long name. The pieces stand before their file's entry, the last first.
 */
@Layout(size = 32)
@Gap(offset = 11, size = 2)
@Gap(offset = 26, size = 2)
@Unsigned
public interface LongNamePiece {
  /** Which piece this is, from 1. */
  @Slot(offset = 0, size = 1)
  @Bits(0x1F)
  int number();

  /** Whether the name ends in this piece. */
  @Slot(offset = 0, size = 1)
  @Bits(0x40)
  boolean last();

  /** The first five characters. After the name comes a NUL, and then U+FFFF as filler. */
  @Slot(offset = 1, size = 10)
  @Text(charset = "UTF-16LE")
  String start();

  /** A sum of the short name. If that changes without this, the long name is dropped. */
  @Slot(offset = 13, size = 1)
  @Hex
  int shortNameSum();

  /** The next six characters. */
  @Slot(offset = 14, size = 12)
  @Text(charset = "UTF-16LE")
  String middle();

  /** The last two characters. */
  @Slot(offset = 28, size = 4)
  @Text(charset = "UTF-16LE")
  String end();

  /** Returns the characters of this piece, without the filler. */
  default String text() {
    return (start() + middle() + end()).replace("\uFFFF", "");
  }
}
