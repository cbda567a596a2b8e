package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.formats.samples.Sounds.SOX;

import dev.slotwise.formats.samples.Sounds;
import dev.slotwise.formats.wav.Chunk;
import dev.slotwise.formats.wav.Extension;
import dev.slotwise.formats.wav.SoundFormat;
import dev.slotwise.formats.wav.Wav;
import dev.slotwise.formats.wav.WavReader;
import dev.slotwise.formats.wav.WavWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "unsigned, 8, PCM",
    "signed, 16, PCM",
    "signed, 24, EXTENSIBLE",
    "signed, 32, EXTENSIBLE",
    "float, 32, FLOAT"
  })
  void samplesAgreeWithSox(String kind, int bits, SoundFormat.Encoding encoding) throws Exception {
    Path file = Sounds.tone(folder, kind, bits);
    Wav wav = WavReader.read(file);
    assertThat(wav.format().encoding()).hasValue(encoding);
    assertThat(wav.format().channels()).isEqualTo(2);
    assertThat(wav.format().sampleRate()).isEqualTo(8000);
    assertThat(wav.format().bytesPerSecond()).isEqualTo(8000 * 2 * bits / 8);
    assertThat(
            Stream.of(
                    wav.samples8().stream().map(sample -> (sample - 128) << 24),
                    wav.samples16().stream().map(sample -> sample << 16),
                    wav.samples24().stream().map(sample -> sample << 8),
                    wav.samples32().stream(),
                    wav.floatSamples().stream().map(sample -> (int) Math.scalb(sample, 31)))
                .flatMap(samples -> samples)
                .toList())
        .isEqualTo(heardBySox(file));
    Checked.assertEveryByteIsDescribed(Format.WAV, file);
  }

  @Test
  void extensionNamesTheSpeakersAndTheRealEncoding() throws Exception {
    Extension extension =
        WavReader.read(Sounds.tone(folder, "signed", 24)).format().extension().orElseThrow();
    assertThat(extension.speakers())
        .containsExactly(Extension.Speaker.FRONT_LEFT, Extension.Speaker.FRONT_RIGHT);
    assertThat(extension.subformat().toString()).isEqualTo("00000001-0000-0010-8000-00aa00389b71");
  }

  @Test
  void compandedSoundHasBytesAndAFrameCountButNoSamples() throws Exception {
    Wav wav = WavReader.read(Sounds.tone(folder, "mu-law", 8));
    assertThat(wav.format().encoding()).hasValue(SoundFormat.Encoding.MU_LAW);
    assertThat(wav.chunks().get(1).frameCount()).hasValue(8);
    assertThat(wav.data().remaining()).isEqualTo(16);
    assertThat(wav.samples8()).isEmpty();
  }

  @Test
  void nestedListsAndOddChunksAreSteppedThroughAsSoxDoes() throws Exception {
    Path file = Sounds.withLists(folder);
    Wav wav = WavReader.read(file);
    List<? extends Chunk> nested = wav.chunks().get(0).chunks();
    assertThat(Buffers.textOf(nested.get(0).data())).isEqualTo("ave");
    assertThat(nested.get(0).text()).isEmpty();
    assertThat(
            nested.get(1).chunks().stream()
                .map(chunk -> chunk.id() + " " + chunk.text().orElseThrow())
                .toList())
        .containsExactly("INAM Tuba", "IART Nero!")
        .inOrder();
    assertThat(wav.samples16().stream().map(sample -> sample << 16).toList())
        .isEqualTo(heardBySox(file));
    Checked.assertEveryByteIsDescribed(Format.WAV, file);
  }

  @Test
  void soxHearsOurEdits() throws Exception {
    Path file = Sounds.tone(folder, "signed", 24);
    WavWriter wav = WavWriter.read(file).setSamples24(3, -8_388_608);
    wav.format().setSampleRate(16_000).setBytesPerSecond(96_000);
    wav.writeTo(file);
    assertThat(SOX.run("--info", "-r", file.toString()).strip()).isEqualTo("16000");
    assertThat(heardBySox(file).get(3)).isEqualTo(Integer.MIN_VALUE);
  }

  /** Returns the samples, each scaled to 32 bits. */
  private List<Integer> heardBySox(Path file) throws Exception {
    Path raw = folder.resolve("heard.raw");
    SOX.run(file.toString(), "-B", "-e", "signed", "-b", "32", raw.toString());
    ByteBuffer samples = ByteBuffer.wrap(Files.readAllBytes(raw));
    return Stream.generate(samples::getInt).limit(samples.remaining() / 4).toList();
  }
}
