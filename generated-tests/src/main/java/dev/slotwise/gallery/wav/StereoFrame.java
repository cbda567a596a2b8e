package dev.slotwise.gallery.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;

/** One instant of 24-bit stereo PCM. */
@Layout(size = 6, order = LITTLE_ENDIAN)
public interface StereoFrame {
  /** The level of channel 0, the left, or 1, the right: from -8,388,608 to 8,388,607. */
  @Slot(offset = 0, size = 6)
  @Count(2)
  @Signed
  int sample(int channel);
}
