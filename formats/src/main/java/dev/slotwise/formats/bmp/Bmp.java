package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Derived;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A picture. Each version of its header adds to the one before, and {@link #headerSize} says how
 * far it goes.
 */
@Layout(size = 18, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "BM")
@Gap(offset = 6, size = 4)
@Unsigned
public interface Bmp {
  /** The bytes of the whole file. */
  @Slot(offset = 2, size = 4)
  long fileSize();

  /** Where the pixels start in the file. */
  @Slot(offset = 10, size = 4)
  long pixelsOffset();

  /** The bytes of the header from here on: 12, 40, 52, 56, 108 or 124, or 64 from OS/2. */
  @Slot(offset = 14, size = 4)
  @Range(min = 12)
  long headerSize();

  /** The shape of the picture, in the oldest version. */
  @Part
  @When("headerSize == 12")
  Optional<? extends CoreHeader> core();

  /** The shape of the picture, in every later version. */
  @Part(after = "core")
  @When("headerSize != 12")
  Optional<? extends InfoHeader> info();

  /** Which bits of a pixel are red, green, blue and, if there is a fourth mask, opacity. */
  @Part(after = "info", count = "maskCount", each = "4")
  @Hex
  List<Long> masks();

  /** What version 4 adds. */
  @Part(after = "masks")
  @When("headerSize >= 108")
  Optional<? extends ColourSpace> colourSpace();

  /** What version 5 adds. */
  @Part(after = "colourSpace")
  @When("headerSize >= 124")
  Optional<? extends Profile> profile();

  /** The colours that pixels of up to 8 bits stand for. It ends early where the pixels start. */
  @Part(
      at = "14 + max(headerSize, has(info) ? 40 + 4 * maskCount : 0)",
      count = "min(colourCount, max(0, pixelsOffset - start(palette)) / (has(core) ? 3 : 4))",
      each = "has(core) ? 3 : 4")
  List<? extends PaletteEntry> palette();

  /** The rows as they are stored: from the bottom up, unless the picture is {@link #topDown}. */
  @Part(at = "pixelsOffset", count = "height", each = "align(width * bitsPerPixel, 32) / 8")
  @When("!compressed")
  List<? extends Row> rows();

  /** The pixels of a compressed picture. */
  @Part(at = "pixelsOffset", size = "info.pixelsSize")
  @When("compressed")
  Optional<ByteBuffer> compressedPixels();

  /** The width, in pixels. */
  @Derived("has(core) ? core.width : info.width")
  int width();

  /** The height, in pixels. */
  @Derived("has(core) ? core.height : max(info.height, -info.height)")
  int height();

  /** Whether the first row is the top one. */
  @Derived("has(info) && info.height < 0")
  boolean topDown();

  /** The bits in a pixel. */
  @Derived("has(core) ? core.bitsPerPixel : info.bitsPerPixel")
  int bitsPerPixel();

  /** Whether the pixels are anything but plain rows. */
  @Derived(
      "has(info) && info.compression != NONE"
          + " && info.compression != BIT_FIELDS && info.compression != ALPHA_BIT_FIELDS")
  boolean compressed();

  /** How many colours the palette should have. */
  @Derived(
      "has(info) && info.paletteSize != 0 ? info.paletteSize"
          + " : bitsPerPixel >= 1 && bitsPerPixel <= 8 ? 1 << bitsPerPixel : 0")
  long colourCount();

  /** How many masks there are. A header of 40 bytes is followed by those that it needs. */
  @Derived(
      "has(core) || headerSize == 64 ? 0"
          + " : headerSize > 40 ? min(4, (headerSize - 40) / 4)"
          + " : info.compression == BIT_FIELDS ? 3 : info.compression == ALPHA_BIT_FIELDS ? 4 : 0")
  int maskCount();

  /** Returns the index in {@link #rows} of the row that is {@code y} below the top. */
  default int rowIndex(int y) {
    Objects.checkIndex(y, height());
    return topDown() ? y : height() - 1 - y;
  }
}
