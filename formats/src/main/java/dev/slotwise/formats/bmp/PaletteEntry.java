package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.OptionalInt;

/** A colour in the palette: {@code RGBQUAD}, or after the oldest header {@code RGBTRIPLE}. */
@Layout(size = 3, order = LITTLE_ENDIAN)
public interface PaletteEntry extends Colour {
  /** The fourth byte, which is 0. */
  @Part(size = "1")
  @When("rest() > 0")
  @Unsigned
  OptionalInt reserved();
}
