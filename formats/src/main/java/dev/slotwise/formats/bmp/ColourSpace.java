package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Scale;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The end of {@code BITMAPV4HEADER}. Its numbers count only in a {@link Kind#CALIBRATED} space. */
@Layout(size = 52, order = LITTLE_ENDIAN)
public interface ColourSpace {
  /** What says how the colours look. */
  @Slot(offset = 0, size = 4)
  @Hex
  Optional<Kind> kind();

  /** Where pure red, green and blue lie, each as X, Y and Z of the CIE. */
  @Slot(offset = 4, size = 36)
  @Count({3, 3})
  @Signed
  @Scale(factor = 1.0 / (1 << 30))
  double endpoints(int colour, int axis);

  /** The gamma of red, green and blue. */
  @Slot(offset = 40, size = 12)
  @Count(3)
  @Unsigned
  @Scale(factor = 1.0 / 65536)
  double gammas(int colour);

  /** The kinds of colour space. All but the first are four letters, read as a number. */
  enum Kind {
    @Code(0)
    CALIBRATED,
    @Code(0x7352_4742)
    SRGB,
    @Code(0x5769_6E20)
    WINDOWS,
    @Code(0x4C49_4E4B)
    LINKED_PROFILE,
    @Code(0x4D42_4544)
    EMBEDDED_PROFILE
  }
}
