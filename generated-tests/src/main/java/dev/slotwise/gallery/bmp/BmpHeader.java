package dev.slotwise.gallery.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static java.lang.Math.toIntExact;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Objects;

/** The start of a bitmap file: {@code BITMAPFILEHEADER}, then the description of the image. */
@Layout(size = 54, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "BM")
@Gap(offset = 6, size = 4)
@Unsigned
public interface BmpHeader {
  /** The length of the file, in bytes. */
  @Slot(offset = 2, size = 4)
  long fileSize();

  /** Where the first stored row starts, in bytes from the start of the file. */
  @Slot(offset = 10, size = 4)
  long pixelsOffset();

  /** The shape of the image. */
  @Slot(offset = 14, size = 40)
  ImageInfo image();

  /** Returns where the {@link PaletteEntry} list of an image of up to 8 bits a pixel starts. */
  default int paletteOffset() {
    return toIntExact(BmpHeaderOffsets.IMAGE_OFFSET + image().headerSize());
  }

  /** Returns where a row of an uncompressed image starts, counting rows from the top. */
  default int rowOffset(int y) {
    int rows = Math.abs(image().height());
    Objects.checkIndex(y, rows);
    int storedRow = image().height() < 0 ? y : rows - 1 - y;
    return toIntExact(pixelsOffset() + storedRow * image().rowSize());
  }
}
