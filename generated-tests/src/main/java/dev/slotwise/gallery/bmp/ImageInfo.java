package dev.slotwise.gallery.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** {@code BITMAPINFOHEADER}, which is also the start of every later version of that header. */
@Layout(size = 40, order = LITTLE_ENDIAN)
@Unsigned
public interface ImageInfo {
  /** The size of this header in bytes: 40, or more in later versions. */
  @Slot(offset = 0, size = 4)
  long headerSize();

  /** The width, in pixels. */
  @Slot(offset = 4, size = 4)
  int width();

  /**
   * The height in pixels. Rows are stored from the bottom up, or from the top if it is negative.
   */
  @Slot(offset = 8, size = 4)
  int height();

  /** The number of colour planes, which is 1. */
  @Slot(offset = 12, size = 2)
  int planes();

  /** The bits in a pixel. Up to 8, a pixel is an index into the palette. */
  @Slot(offset = 14, size = 2)
  int bitsPerPixel();

  /** How the pixels are stored. */
  @Slot(offset = 16, size = 4)
  Optional<Compression> compression();

  /** The length of the pixel data in bytes, which may be 0 if it is not compressed. */
  @Slot(offset = 20, size = 4)
  long pixelsSize();

  /** The horizontal resolution, or 0. */
  @Slot(offset = 24, size = 4)
  int pixelsPerMetreAcross();

  /** The vertical resolution, or 0. */
  @Slot(offset = 28, size = 4)
  int pixelsPerMetreDown();

  /** The number of palette entries, or 0 for as many as a pixel can tell apart. */
  @Slot(offset = 32, size = 4)
  long paletteSize();

  /** How many of the first entries a display needs, or 0 for all. */
  @Slot(offset = 36, size = 4)
  long importantColours();

  /** The bytes in an uncompressed row, which is padded to a multiple of four. */
  @Derived("align(width * bitsPerPixel, 32) / 8")
  long rowSize();

  /** The ways to store pixels. */
  enum Compression {
    @Code(0)
    NONE,
    @Code(1)
    RUN_LENGTH_8,
    @Code(2)
    RUN_LENGTH_4,
    @Code(3)
    BIT_FIELDS,
    @Code(4)
    JPEG,
    @Code(5)
    PNG
  }
}
