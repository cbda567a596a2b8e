package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Part;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;

/** One row of pixels, from the left. Their depth decides which list is filled. */
@Layout(size = 0, order = LITTLE_ENDIAN)
public interface Row {
  /** The pixels in the row. */
  @Given
  int width();

  /** The bits in a pixel. */
  @Given
  int bitsPerPixel();

  /** The bytes of the pixels. */
  @Part(size = "align(width * bitsPerPixel, 8) / 8")
  ByteBuffer data();

  /** What fills the row up to a multiple of four bytes. */
  @Part(after = "data")
  ByteBuffer padding();

  /** Indexes into a palette of 2 colours. The first is in the highest bit. */
  @Part(in = "data", count = "width", order = BIG_ENDIAN)
  @When("bitsPerPixel == 1")
  @Packed(1)
  List<Integer> indexes1();

  /** Indexes into a palette of 16 colours. The first is in the highest bits. */
  @Part(in = "data", count = "width", order = BIG_ENDIAN)
  @When("bitsPerPixel == 4")
  @Packed(4)
  List<Integer> indexes4();

  /** Indexes into a palette of 256 colours. */
  @Part(in = "data", each = "1")
  @When("bitsPerPixel == 8")
  @Unsigned
  List<Integer> indexes8();

  /** Pixels of 16 bits: five for each colour, unless masks say otherwise. */
  @Part(in = "data", each = "2")
  @When("bitsPerPixel == 16")
  @Unsigned
  @Hex
  List<Integer> pixels16();

  /** Pixels of 24 bits. */
  @Part(in = "data")
  @When("bitsPerPixel == 24")
  List<? extends Pixel> pixels();

  /** Pixels of 32 bits: {@code 0xRRGGBB}, unless masks say otherwise. */
  @Part(in = "data", each = "4")
  @When("bitsPerPixel == 32")
  @Unsigned
  @Hex
  List<Long> pixels32();
}
