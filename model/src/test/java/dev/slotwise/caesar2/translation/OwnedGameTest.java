package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.translation.Translations.assertComesBack;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.save.SaveFiles;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Tries an owner's copy of the game, which it only reads. */
class OwnedGameTest {
  private static final int DEPTH = 4;
  private static final Pattern GAME_FILE =
      Pattern.compile("C2\\.ENG|HELP\\.ENG|.*\\.SAV", Pattern.CASE_INSENSITIVE);

  @TempDir Path scratch;

  @TestFactory
  @EnabledIfSystemProperty(
      named = "caesar2.dir",
      matches = ".*",
      disabledReason = "needs the game: give -Dcaesar2.dir=FOLDER, as an absolute path")
  Stream<DynamicTest> everyFileOfTheGameComesBackIdentical() throws IOException {
    Path folder = Path.of(System.getProperty("caesar2.dir")).toAbsolutePath();
    assertWithMessage("%s is a folder", folder).that(Files.isDirectory(folder)).isTrue();
    List<Path> files = gameFilesIn(folder);
    assertWithMessage("C2.ENG, HELP.ENG and *.SAV in %s", folder).that(files).isNotEmpty();
    return files.stream()
        .map(
            file ->
                dynamicTest(
                    file.toString(),
                    () -> {
                      assertDoesNotThrow(() -> roundTrip(file), file.toString());
                      System.out.println("Identical: " + file);
                    }));
  }

  @Test
  void filesAreFoundInAnyLetterCaseAndInSubfolders() throws IOException {
    Path game = Files.createDirectories(scratch.resolve("game/hd.sav")).getParent().toRealPath();
    List<Path> wanted =
        List.of(
            Files.write(game.resolve("c2.eng"), Specimen.EARLY_FRENCH.bytes()),
            Files.write(game.resolve("hd.sav/Help.Eng"), Specimen.ENGLISH_HELP.bytes()),
            Files.write(game.resolve("Rome.sav"), new byte[225_745]));
    Files.createFile(game.resolve("README.ENG"));

    assertThat(gameFilesIn(game)).containsExactlyElementsIn(wanted);
    for (Path file : wanted) {
      roundTrip(file);
    }
  }

  private static List<Path> gameFilesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder.toRealPath(), DEPTH)) {
      return paths
          .filter(
              path ->
                  Files.isRegularFile(path)
                      && GAME_FILE.matcher(path.getFileName().toString()).matches())
          .sorted()
          .toList();
    }
  }

  private void roundTrip(Path path) throws IOException {
    Path copy = Files.createTempFile(scratch, "copy", "");
    if (path.toString().toUpperCase(Locale.ROOT).endsWith(".SAV")) {
      SaveFiles.edit(path).writeTo(copy);
    } else {
      GameText file = GameText.read(path);
      file.edit().finish().writeTo(copy);
      assertComesBack(file, file, file);
    }
    assertSameBytes(Files.readAllBytes(copy), Files.readAllBytes(path));
  }
}
