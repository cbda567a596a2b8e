package dev.slotwise.caesar2.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.data.SettingsFile;
import dev.slotwise.caesar2.data.SettingsWriter;
import dev.slotwise.caesar2.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of varying length replace only a file of their own kind. */
class OtherKindsTest {
  private static final byte[] TEXT =
      HexFormat.of()
          .parseHex(
              "5465787466696c65"
                  + "00000000180000002000000020000000"
                  + "41766500004f7800436166820000");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"Helpfile and its pages", "a save"})
  void textReplacesOnlyText(String content) throws IOException {
    Path other = Files.writeString(folder.resolve("other"), content);
    Path own = Files.writeString(folder.resolve("own"), "Textfile of an earlier day");

    assertThrows(IOException.class, () -> TextFile.parse(TEXT).writeTo(other));
    TextFile.parse(TEXT).writeTo(own);

    assertThat(Files.readString(other)).isEqualTo(content);
    assertThat(Files.readAllBytes(own)).isEqualTo(TEXT);
  }

  @Test
  void settingsOfDosDoNotCutThoseOfWindowsOrReplaceAnotherFile() throws IOException {
    byte[] dos = SettingsWriter.create().toByteArray();
    SettingsFile settings = SettingsFile.read(Files.write(folder.resolve("dos"), dos));
    Path windows = Files.write(folder.resolve("windows"), Arrays.copyOf(dos, 100));
    Path other = Files.writeString(folder.resolve("other"), "x".repeat(64));

    assertThat(assertThrows(IOException.class, () -> settings.writeTo(windows)))
        .hasMessageThat()
        .contains("would be cut to 64");
    assertThrows(IOException.class, () -> settings.writeTo(other));

    assertThat(Files.size(windows)).isEqualTo(100);
    assertThat(Files.readString(other)).isEqualTo("x".repeat(64));
  }
}
