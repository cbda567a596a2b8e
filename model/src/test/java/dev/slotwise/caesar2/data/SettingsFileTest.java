package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {64, 65, 300})
  void editChangesItsOwnByteAndKeepsGapsAndTail(int size) throws IOException {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    bytes[22] = (byte) 0xD5;
    bytes[23] = 7;
    bytes[13] = 1;
    Path path = write(bytes);

    SettingsFile file = SettingsFile.read(path);
    file.settings().setTunesOn(false).setPlayerName(file.settings().playerName());
    file.writeTo(path);

    bytes[13] = 0;
    assertThat(Files.readAllBytes(path)).isEqualTo(bytes);
  }

  @Test
  void nameIsShownWithoutThePaddingThatItKeeps() throws IOException {
    SettingsFile file = SettingsFile.read(write(MadeUpFiles.settings(64)));

    file.rename("Octavian");

    assertThat(file.settings().displayName()).isEqualTo("Octavian");
    assertThat(file.settings().toByteArray()).isEqualTo(MadeUpFiles.settings(64));
  }

  @Test
  void nameIsStoredInCodePage437() throws IOException {
    SettingsFile file = SettingsFile.read(write(MadeUpFiles.settings(64)));

    file.rename("Zoé");

    assertThat(Arrays.copyOfRange(file.settings().toByteArray(), 26, 30))
        .isEqualTo(new byte[] {'Z', 'o', (byte) 0x82, 0});
  }

  @Test
  void nameMayHave24CharactersButNot25() throws IOException {
    SettingsFile file = SettingsFile.read(write(MadeUpFiles.settings(64)));

    file.rename("a".repeat(24));

    assertThat(assertThrows(IllegalArgumentException.class, () -> file.rename("b".repeat(25))))
        .hasMessageThat()
        .isEqualTo("the name has 25 characters; the game allows 24");
    assertThat(file.settings().playerName()).isEqualTo("a".repeat(24));
  }

  @ParameterizedTest
  @CsvSource({
    "0,ENGLISH",
    "1,ENGLISH",
    "2,GERMAN",
    "3,FRENCH",
    "4,SPANISH",
    "5,ENGLISH",
    "255,ENGLISH"
  })
  void everyLanguageCodeHasAMeaning(int code, TextLanguage language) {
    byte[] bytes = MadeUpFiles.settings(64);
    bytes[55] = (byte) code;

    assertThat(SettingsReader.wrap(bytes).language()).isEqualTo(language);
  }

  @Test
  void englishIsStoredAsTheDefaultCode() {
    assertThat(
            SettingsWriter.create()
                .setLanguage(TextLanguage.GERMAN)
                .setLanguage(TextLanguage.ENGLISH)
                .toByteArray()[55])
        .isEqualTo(1);
  }

  @Test
  void wrongMagicIsRefusedWithItsPosition() throws IOException {
    assertThat(refusalOf(new byte[64])).containsMatch("(?i)22.*D5 07|D5 07.*22");
  }

  @Test
  void wrongSizeIsRefusedWithBothNumbers() throws IOException {
    assertThat(refusalOf(MadeUpFiles.settings(63)))
        .isEqualTo("the file has 63 bytes; CAESAR2.INF has at least 64");
    assertThat(refusalOf(MadeUpFiles.settings(65_537)))
        .isEqualTo("the file has 65537 bytes; the limit for CAESAR2.INF is 65536");
  }

  private String refusalOf(byte[] bytes) throws IOException {
    Path file = write(bytes);
    String message = assertThrows(IOException.class, () -> SettingsFile.read(file)).getMessage();
    assertThat(message).startsWith(file + ": ");
    return message.substring((file + ": ").length());
  }

  private Path write(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("caesar2.inf"), bytes);
  }
}
