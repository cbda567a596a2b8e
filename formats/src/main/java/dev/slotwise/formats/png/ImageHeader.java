package dev.slotwise.formats.png;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The data of the {@code IHDR} chunk. */
@Layout(size = 13, order = BIG_ENDIAN)
@Unsigned
public interface ImageHeader {
  /** The width, in pixels. */
  @Slot(offset = 0, size = 4)
  @Range(min = 1)
  int width();

  /** The height, in pixels. */
  @Slot(offset = 4, size = 4)
  @Range(min = 1)
  int height();

  /** The bits in a sample or a palette index: 1, 2, 4, 8 or 16. */
  @Slot(offset = 8, size = 1)
  @Range(min = 1, max = 16)
  int bitDepth();

  /** Which samples make a pixel. */
  @Slot(offset = 9, size = 1)
  ColourType colourType();

  /** The way of compressing. There is only 0, for deflate. */
  @Slot(offset = 10, size = 1)
  @Range(max = 0)
  int compressionMethod();

  /** The set of filters for rows. There is only 0. */
  @Slot(offset = 11, size = 1)
  @Range(max = 0)
  int filterMethod();

  /** Whether the pixels come in the seven passes of Adam7. */
  @Slot(offset = 12, size = 1)
  boolean interlaced();

  /** The kinds of pixel. */
  enum ColourType {
    @Code(0)
    GREY,
    @Code(2)
    RGB,
    @Code(3)
    INDEXED,
    @Code(4)
    GREY_ALPHA,
    @Code(6)
    RGB_ALPHA
  }
}
