package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.slotwise.formats.samples.Archives;
import dev.slotwise.formats.samples.Samples;
import dev.slotwise.formats.tar.TarWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void samplesAreRecognisedByTheirStartAndPassTheCheck(Format format) throws Exception {
    for (Path file : Samples.of(format, folder)) {
      byte[] bytes = Files.readAllBytes(file);
      assertWithMessage("%s", file)
          .that(Format.of(Arrays.copyOf(bytes, Math.min(bytes.length, Format.BYTES_TO_TELL))))
          .hasValue(format);
      assertWithMessage("%s", file).that(Checked.of(format, file).faults()).isEmpty();
      for (int length = 0; length < Math.min(bytes.length, 600); length++) {
        assertThat(Format.of(Arrays.copyOf(bytes, length)).orElse(format)).isEqualTo(format);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "BM",
        "BMW sold more cars this year than in any before it.",
        "PWAD files are patches for Doom.",
        "true, and so on for a while, until the line is full",
        "OTTO was an emperor, though not for long.",
        "PK",
        "RIFF....AVI LIST",
        "\0\1\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
        "Textfile"
      })
  void whatOnlyStartsLikeAFormatIsNotRecognised(String start) {
    assertThat(Format.of(start.getBytes(ISO_8859_1))).isEmpty();
  }

  @Test
  void bootSectorOfAnotherKindIsNotRecognised() {
    byte[] sector = new byte[Format.BYTES_TO_TELL];
    ByteBuffer.wrap(sector).put((byte) 0xEB).putShort(510, (short) 0x55AA);
    assertThat(Format.of(sector)).isEmpty();
  }

  @Test
  void nameOfATarMemberIsNotTakenForASignature() throws Exception {
    TarWriter tar = TarWriter.read(Archives.tar(folder, "ustar"));
    tar.entries().get(0).setName("SQLite format 3");
    assertThat(Format.of(tar.seal().toByteArray())).hasValue(Format.TAR);
  }
}
