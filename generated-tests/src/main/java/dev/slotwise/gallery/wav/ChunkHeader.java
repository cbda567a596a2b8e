package dev.slotwise.gallery.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.Pad.SPACE;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/** What stands before each chunk, so that a reader can step over those that it does not know. */
@Layout(size = 8, order = LITTLE_ENDIAN)
public interface ChunkHeader {
  /** The kind of chunk: {@code fmt} for a {@link SoundFormat}, {@code data} for the samples. */
  @Slot(offset = 0, size = 4)
  @Text(charset = "US-ASCII", pad = SPACE)
  String id();

  /** How many bytes of content follow. One byte of padding comes after an odd number. */
  @Slot(offset = 4, size = 4)
  @Unsigned
  long length();
}
