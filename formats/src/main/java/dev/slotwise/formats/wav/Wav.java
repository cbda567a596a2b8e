package dev.slotwise.formats.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A sound: chunks in any order, of which one has the format and one the samples. The format decides
 * which list of samples is filled. In each, the channels take turns.
 */
@Layout(size = 12, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "RIFF")
@Magic(offset = 8, text = "WAVE")
public interface Wav {
  /** How many bytes of the file follow this number. */
  @Slot(offset = 4, size = 4)
  @Unsigned
  long length();

  /** The outermost chunks. */
  @Part(size = "length - 4", with = "inInfo = false")
  List<? extends Chunk> chunks();

  /** How the sound is stored. */
  @Part(in = "first(chunks, it.id == 'fmt').data")
  SoundFormat format();

  /** The bytes of the sound, whatever its format. */
  @Part(in = "first(chunks, it.id == 'data').data")
  ByteBuffer data();

  /** Samples of 8 bits, where silence is 128. */
  @Part(in = "data", each = "1")
  @When("format.integerBytes == 1")
  @Unsigned
  List<Integer> samples8();

  /** Samples of 16 bits. */
  @Part(in = "data", each = "2")
  @When("format.integerBytes == 2")
  @Signed
  List<Integer> samples16();

  /** Samples of 24 bits. */
  @Part(in = "data", each = "3")
  @When("format.integerBytes == 3")
  @Signed
  List<Integer> samples24();

  /** Samples of 32 bits. */
  @Part(in = "data", each = "4")
  @When("format.integerBytes == 4")
  List<Integer> samples32();

  /** Samples from -1 to 1. */
  @Part(in = "data", each = "4")
  @When("format.floating && format.bitsPerSample == 32")
  List<Float> floatSamples();
}
