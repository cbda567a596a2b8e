package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileKindTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "225745,SAVE,SaveGame",
    "4360,BALANCE_TABLES,BalanceTables",
    "4000,HISTORY,History",
    "158400,REGIONS,Regions",
    "768,PALETTE,Palette"
  })
  void exactSizeTellsAKindAndItsLayout(int size, FileKind kind, String layout) throws IOException {
    assertThat(kindOf(new byte[size])).hasValue(kind);
    assertThat(kindOf(new byte[size - 1])).isEmpty();
    assertThat(kindOf(new byte[size + 1])).isEmpty();
    assertThat(kind.layout().map(Class::getSimpleName)).hasValue(layout);
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 300, 768, 4_000, 4_360})
  void signsInTheBytesComeBeforeSize(int size) throws IOException {
    assertThat(kindOf(MadeUpFiles.withText(size, 0, "Textfile"))).hasValue(FileKind.TEXT);
    assertThat(kindOf(MadeUpFiles.withText(size, 0, "Helpfile"))).hasValue(FileKind.HELP);
    assertThat(kindOf(MadeUpFiles.settings(size))).hasValue(FileKind.SETTINGS);
    assertThat(kindOf(MadeUpFiles.sprites(size, 2, 1, 1).array())).hasValue(FileKind.SPRITES);
  }

  @Test
  void saveThatStartsLikeAnotherFileIsStillASave() throws IOException {
    assertThat(kindOf(MadeUpFiles.settings(225_745))).hasValue(FileKind.SAVE);
    assertThat(kindOf(MadeUpFiles.sprites(225_745, 1, 0, 0).array())).hasValue(FileKind.SAVE);
  }

  @Test
  void nearMissesAreNoKind() throws IOException {
    assertThat(kindOf(new byte[0])).isEmpty();
    assertThat(kindOf(new byte[] {2})).isEmpty();
    assertThat(kindOf(MadeUpFiles.settings(63))).isEmpty();
    assertThat(kindOf(MadeUpFiles.zeros(768).put(767, (byte) 64).array())).isEmpty();
    assertThat(kindOf(MadeUpFiles.zeros(768).put(0, (byte) 0x80).array())).isEmpty();
    assertThat(kindOf(MadeUpFiles.sprites(99, 2, 1, 1).putInt(12, 41).array())).isEmpty();
    assertThat(kindOf(MadeUpFiles.sprites(99, 2, 1, 1).put(0, (byte) 3).array())).isEmpty();
  }

  @Test
  void paletteMayBeAsBrightAs63() throws IOException {
    assertThat(kindOf(MadeUpFiles.zeros(768).put(767, (byte) 63).array()))
        .hasValue(FileKind.PALETTE);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 225_745, 250_000})
  void saveOfThePortIsRefusedByNameAtAnyLength(int size) {
    assertThat(assertThrows(IOException.class, () -> kindOf(MadeUpFiles.withText(size, 4, "C2SV"))))
        .hasMessageThat()
        .contains("C2SV format of the modern Caesar II port");
  }

  @Test
  void fileTooLargeForAnArrayIsToldFromItsStart() throws IOException {
    Path file = Files.write(folder.resolve("huge"), MadeUpFiles.settings(64));
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      // As an int, this would be the size of HISTORY.DAT.
      sparse.setLength((1L << 32) + 4_000);
    }

    assertThat(FileKind.of(file)).isEmpty();
  }

  @Test
  void folderIsRefusedAsSuch() {
    assertThat(assertThrows(IOException.class, () -> FileKind.of(folder)))
        .hasMessageThat()
        .isEqualTo(folder + ": a folder, not a file");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"TEXT", "HELP", "SPRITES"})
  void everyFixedKindLeadsToItsSchema(FileKind kind) {
    Class<?> layout = kind.layout().orElseThrow();

    assertThat(layout.getResource(layout.getSimpleName() + ".slotwise.json")).isNotNull();
  }

  private Optional<FileKind> kindOf(byte[] bytes) throws IOException {
    return FileKind.of(Files.write(folder.resolve("nameless"), bytes));
  }
}
