package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The end of {@code BITMAPV5HEADER}. */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Gap(offset = 12, size = 4)
@Unsigned
public interface Profile {
  /** What to keep when a display lacks some of the colours. */
  @Slot(offset = 0, size = 4)
  Optional<Intent> intent();

  /** Where the data starts, counted from byte 14 of the file. */
  @Slot(offset = 4, size = 4)
  long offset();

  /** The bytes of the data. */
  @Slot(offset = 8, size = 4)
  long size();

  /** An ICC profile, or the name of a file that holds one. */
  @Part(at = "14 + offset", size = "size")
  @When("size != 0")
  Optional<ByteBuffer> data();

  /** The rendering intents of the ICC. */
  enum Intent {
    @Code(1)
    SATURATION,
    @Code(2)
    RELATIVE_COLORIMETRIC,
    @Code(4)
    PERCEPTUAL,
    @Code(8)
    ABSOLUTE_COLORIMETRIC
  }
}
