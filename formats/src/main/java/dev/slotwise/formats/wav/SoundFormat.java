package dev.slotwise.formats.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The data of the {@code fmt} chunk: {@code WAVEFORMATEX}, or one of its shorter or longer forms.
 */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Unsigned
public interface SoundFormat {
  /** How a sample is stored. */
  @Slot(offset = 0, size = 2)
  Optional<Encoding> encoding();

  /** The samples in a frame: 1 for mono, 2 for stereo. */
  @Slot(offset = 2, size = 2)
  @Range(min = 1)
  int channels();

  /** The frames in a second, in hertz. */
  @Slot(offset = 4, size = 4)
  long sampleRate();

  /** The bytes in a second of sound. */
  @Slot(offset = 8, size = 4)
  long bytesPerSecond();

  /** The bytes in a frame, which holds one sample for each channel, or in a compressed block. */
  @Slot(offset = 12, size = 2)
  int frameSize();

  /** The bits in one sample. */
  @Slot(offset = 14, size = 2)
  int bitsPerSample();

  /** How many more bytes the encoding adds. Plain PCM does without this number. */
  @Part(size = "2")
  @When("rest() >= 2")
  OptionalInt extensionSize();

  /** What the extensible encoding adds. */
  @Part(after = "extensionSize")
  @When("encoding == EXTENSIBLE")
  Optional<? extends Extension> extension();

  /** The bytes in a sample if it is a plain integer, or else 0. */
  @Derived(
      "(has(extension) ? extension.encoding == PCM : encoding == PCM)"
          + " ? align(bitsPerSample, 8) / 8 : 0")
  int integerBytes();

  /** Whether a sample is a floating-point number. */
  @Derived("has(extension) ? extension.encoding == FLOAT : encoding == FLOAT")
  boolean floating();

  /** The common ways to store a sample. */
  enum Encoding {
    @Code(1)
    PCM,
    @Code(2)
    ADPCM,
    @Code(3)
    FLOAT,
    @Code(6)
    A_LAW,
    @Code(7)
    MU_LAW,
    @Code(0x11)
    IMA_ADPCM,
    @Code(0x31)
    GSM,
    @Code(0x55)
    MP3,
    /** The extension says which. */
    @Code(0xFFFE)
    EXTENSIBLE
  }
}
