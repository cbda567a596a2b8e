package dev.slotwise.gallery.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The start of the {@code fmt} chunk, which is all of it for plain PCM. */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Unsigned
public interface SoundFormat {
  /** How a sample is stored, or empty for a codec that {@link Encoding} does not name. */
  @Slot(offset = 0, size = 2)
  Optional<Encoding> encoding();

  /** The samples in a frame: 1 for mono, 2 for stereo. */
  @Slot(offset = 2, size = 2)
  int channels();

  /** The sampling rate, in hertz. */
  @Slot(offset = 4, size = 4)
  long framesPerSecond();

  /** The sampling rate times the size of a frame. */
  @Slot(offset = 8, size = 4)
  long bytesPerSecond();

  /** The bytes in a frame, which holds one sample for each channel. */
  @Slot(offset = 12, size = 2)
  int frameSize();

  /** The bits in one sample. */
  @Slot(offset = 14, size = 2)
  int bitsPerSample();

  /** The common ways to store a sample. */
  enum Encoding {
    @Code(1)
    PCM,
    @Code(3)
    FLOAT,
    @Code(6)
    A_LAW,
    @Code(7)
    MU_LAW
  }
}
