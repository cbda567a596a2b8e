package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** {@code BITMAPINFOHEADER}, after its size. */
@Layout(size = 36, order = LITTLE_ENDIAN)
@Unsigned
public interface InfoHeader {
  /** The width, in pixels. */
  @Slot(offset = 0, size = 4)
  @Range(min = 0)
  int width();

  /** The height in pixels, which is negative if the rows are stored from the top down. */
  @Slot(offset = 4, size = 4)
  int height();

  /** The number of colour planes, which is 1. */
  @Slot(offset = 8, size = 2)
  @Range(min = 1, max = 1)
  int planes();

  /** The bits in a pixel. Up to 8, a pixel is an index into the palette. */
  @Slot(offset = 10, size = 2)
  @Range(max = 64)
  int bitsPerPixel();

  /** How the pixels are stored. */
  @Slot(offset = 12, size = 4)
  Optional<Compression> compression();

  /** The bytes of the pixels, which may be 0 if they are not compressed. */
  @Slot(offset = 16, size = 4)
  long pixelsSize();

  /** The horizontal resolution, or 0. */
  @Slot(offset = 20, size = 4)
  int pixelsPerMetreAcross();

  /** The vertical resolution, or 0. */
  @Slot(offset = 24, size = 4)
  int pixelsPerMetreDown();

  /** The number of palette entries, or 0 for as many as a pixel can tell apart. */
  @Slot(offset = 28, size = 4)
  long paletteSize();

  /** How many of the first entries a display needs, or 0 for all. */
  @Slot(offset = 32, size = 4)
  long importantColours();

  /** The ways to store pixels. */
  enum Compression {
    @Code(0)
    NONE,
    @Code(1)
    RUN_LENGTH_8,
    @Code(2)
    RUN_LENGTH_4,
    /** Not compressed; masks say which bits are which colour. */
    @Code(3)
    BIT_FIELDS,
    @Code(4)
    JPEG,
    @Code(5)
    PNG,
    /** The same, with a mask for opacity. */
    @Code(6)
    ALPHA_BIT_FIELDS
  }
}
