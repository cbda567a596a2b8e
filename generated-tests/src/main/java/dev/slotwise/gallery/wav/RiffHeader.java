package dev.slotwise.gallery.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The start of a WAV file. Chunks follow it, each under a {@link ChunkHeader}. */
@Layout(size = 12, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "RIFF")
@Magic(offset = 8, text = "WAVE")
public interface RiffHeader {
  /** How many bytes of the file follow this number. */
  @Slot(offset = 4, size = 4)
  @Unsigned
  long length();
}
