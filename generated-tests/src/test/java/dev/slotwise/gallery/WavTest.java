package dev.slotwise.gallery;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.gallery.wav.RiffHeaderReader;
import dev.slotwise.gallery.wav.RiffHeaderWriter;
import dev.slotwise.gallery.wav.SoundFormat;
import dev.slotwise.gallery.wav.SoundFormat.Encoding;
import dev.slotwise.gallery.wav.SoundFormatReader;
import dev.slotwise.gallery.wav.SoundFormatWriter;
import dev.slotwise.gallery.wav.StereoFrame;
import dev.slotwise.gallery.wav.StereoFrameReader;
import dev.slotwise.gallery.wav.StereoFrameWriter;
import dev.slotwise.gallery.wav.WavFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
  private static final String FORMATS =
      """
      PCM_UNSIGNED, PCM,    8,  1, 11025, 1
      PCM_SIGNED,   PCM,    16, 2, 44100, 4
      PCM_SIGNED,   PCM,    24, 2, 96000, 6
      PCM_FLOAT,    FLOAT,  32, 1, 48000, 4
      ALAW,         A_LAW,  8,  1, 8000,  1
      ULAW,         MU_LAW, 8,  2, 8000,  2
      """;

  @ParameterizedTest
  @CsvSource(textBlock = FORMATS)
  void readsWhatTheSoundApiWrote(
      String name, Encoding encoding, int bits, int channels, int rate, int frameSize)
      throws IOException {
    byte[] samples = countingBytes(6 * frameSize);
    byte[] file =
        writtenBySoundApi(
            new AudioFormat(
                new AudioFormat.Encoding(name), rate, bits, channels, frameSize, rate, false),
            samples);

    SoundFormat format = SoundFormatReader.wrap(WavFile.chunk(file, "fmt").orElseThrow(), 0);
    assertThat(format.encoding()).hasValue(encoding);
    assertThat(format.bitsPerSample()).isEqualTo(bits);
    assertThat(format.channels()).isEqualTo(channels);
    assertThat(format.framesPerSecond()).isEqualTo(rate);
    assertThat(format.frameSize()).isEqualTo(frameSize);
    assertThat(format.bytesPerSecond()).isEqualTo(rate * frameSize);
    assertThat(RiffHeaderReader.wrap(file, 0).length()).isEqualTo(file.length - 8);
    assertThat(WavFile.chunk(file, "data")).hasValue(ByteBuffer.wrap(samples));
    assertThat(WavFile.chunk(file, "LIST")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(textBlock = FORMATS)
  void soundApiReadsOurs(
      String name, Encoding encoding, int bits, int channels, int rate, int frameSize)
      throws Exception {
    byte[] samples = countingBytes(5 * frameSize);
    byte[] file = WavFile.of(format(encoding, bits, channels, rate), samples);

    try (AudioInputStream sound = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
      AudioFormat expected =
          new AudioFormat(
              new AudioFormat.Encoding(name), rate, bits, channels, frameSize, rate, false);
      assertThat(sound.getFormat().toString()).isEqualTo(expected.toString());
      assertThat(sound.getFrameLength()).isEqualTo(5);
      assertThat(sound.readAllBytes()).isEqualTo(samples);
    }
  }

  @Test
  void ourPcmFileIsTheSoundApisByteForByte() throws IOException {
    byte[] samples = countingBytes(40);

    assertThat(WavFile.of(format(Encoding.PCM, 16, 2, 44_100), samples))
        .isEqualTo(writtenBySoundApi(new AudioFormat(44_100, 16, 2, true, false), samples));
  }

  @Test
  void readsSigned24BitSamplesThatTheSoundApiTurnedLittleEndian() throws IOException {
    byte[] bigEndian = {(byte) 0x80, 0, 0, 0x12, 0x34, 0x56};
    byte[] file = writtenBySoundApi(new AudioFormat(48_000, 24, 2, true, true), bigEndian);

    StereoFrame frame = StereoFrameReader.wrap(WavFile.chunk(file, "data").orElseThrow());
    assertThat(frame.sample(0)).isEqualTo(-8_388_608);
    assertThat(frame.sample(1)).isEqualTo(0x123456);
  }

  @Test
  void soundApiHearsOur24BitSamplesAtTheirLevels() throws Exception {
    byte[] frame =
        StereoFrameWriter.create().setSample(0, -4_194_304).setSample(1, 2_097_152).toByteArray();
    byte[] file = WavFile.of(format(Encoding.PCM, 24, 2, 48_000), frame);

    AudioFormat floats =
        new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, 48_000, 32, 2, 8, 48_000, false);
    try (AudioInputStream sound =
        AudioSystem.getAudioInputStream(
            floats, AudioSystem.getAudioInputStream(new ByteArrayInputStream(file)))) {
      ByteBuffer levels = ByteBuffer.wrap(sound.readNBytes(8)).order(ByteOrder.LITTLE_ENDIAN);
      assertThat(levels.getFloat()).isWithin(1e-6f).of(-0.5f);
      assertThat(levels.getFloat()).isWithin(1e-6f).of(0.25f);
    }
  }

  @Test
  void unknownChunkOfOddLengthIsSteppedOverAsTheSoundApiDoes() throws Exception {
    byte[] plain = WavFile.of(format(Encoding.PCM, 16, 1, 8000), new byte[] {1, 2});
    byte[] note = {'n', 'o', 't', 'e', 3, 0, 0, 0, 'a', 'v', 'e', 0};
    byte[] file =
        ByteBuffer.allocate(plain.length + note.length)
            .put(plain, 0, 12)
            .put(note)
            .put(plain, 12, plain.length - 12)
            .array();
    RiffHeaderWriter.wrap(file, 0).setLength(file.length - 8);

    byte[] heard = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file)).readAllBytes();
    assertThat(heard).isEqualTo(new byte[] {1, 2});
    assertThat(WavFile.chunk(file, "data")).hasValue(ByteBuffer.wrap(heard));
  }

  private static SoundFormatWriter format(Encoding encoding, int bits, int channels, long rate) {
    int frameSize = channels * bits / 8;
    return SoundFormatWriter.create()
        .setEncoding(encoding)
        .setBitsPerSample(bits)
        .setChannels(channels)
        .setFramesPerSecond(rate)
        .setFrameSize(frameSize)
        .setBytesPerSecond(rate * frameSize);
  }

  private static byte[] countingBytes(int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) (i + 1);
    }
    return bytes;
  }

  private static byte[] writtenBySoundApi(AudioFormat format, byte[] samples) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(samples), format, samples.length / format.getFrameSize()),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }
}
