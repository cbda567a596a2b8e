package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.slotwise.caesar2.save.HistoryReader;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.Province;
import dev.slotwise.caesar2.save.RegionKind;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tries the layouts on an owner's copy of the game, which it only reads. */
@EnabledIfSystemProperty(
    named = "caesar2.dir",
    matches = ".+",
    disabledReason = "needs the game: pass -Dcaesar2.dir=FOLDER")
class OwnedDataFilesTest {
  private static List<Path> files;

  @BeforeAll
  static void listTheFolder() throws IOException {
    Path folder = Path.of(System.getProperty("caesar2.dir")).toAbsolutePath();
    assertWithMessage("%s is a folder; give caesar2.dir as an absolute path", folder)
        .that(Files.isDirectory(folder))
        .isTrue();
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"TEXT", "HELP", "SAVE"})
  void everyFileIsRecognisedAsWhatItsNameSays(FileKind kind) throws IOException {
    for (Path file : named(kind.usualName())) {
      assertWithMessage("%s", file).that(FileKind.of(file)).hasValue(kind);
    }
  }

  @Test
  void settingsAreWrittenBackUnchanged(@TempDir Path scratch) throws IOException {
    for (Path file : named("CAESAR2.INF")) {
      SettingsFile settings = SettingsFile.read(file);
      settings.writeTo(scratch.resolve("copy"));

      assertWithMessage("%s", file)
          .that(Files.mismatch(file, scratch.resolve("copy")))
          .isEqualTo(-1);
      for (int volume :
          List.of(settings.settings().samplesLevel(), settings.settings().tunesLevel())) {
        assertWithMessage("a volume in %s", file)
            .that(volume)
            .isIn(IntStream.rangeClosed(0, 100).boxed().toList());
      }
    }
  }

  @Test
  void balanceTablesHoldThePublishedNumbers() throws IOException {
    for (Path file : named("C2MODEL.DAT")) {
      Landmarks.checkBalanceTables(file);
    }
  }

  @Test
  void historyHasEachYearOnce() throws IOException {
    for (Path file : named("HISTORY.DAT")) {
      assertWithMessage("%s", file)
          .that(
              HistoryOrder.byYear(HistoryReader.read(file)).stream().map(HistoryRow::year).toList())
          .containsNoDuplicates();
    }
  }

  @Test
  void regionsHoldThePlayersCity() throws IOException {
    for (Path file : named("REGIONS.DAT")) {
      assertWithMessage("%s has a city in Campania", file)
          .that(
              RegionsReader.read(file)
                  .provinces(Province.CAMPANIA.index())
                  .tiles()
                  .contains(Optional.of(RegionKind.PLAYERS_CITY)))
          .isTrue();
    }
  }

  @Test
  void everySpriteHasAKnownShape() throws IOException {
    for (Path file : named("*.PL8")) {
      for (Sprite sprite : SpriteFiles.list(file)) {
        assertWithMessage("%s: %s", file, sprite).that(sprite.shape()).isPresent();
      }
    }
  }

  @Test
  void fullScreenPicturesAreOneSprite() throws IOException {
    List<Path> pictures =
        named("*.PL8").stream()
            .filter(file -> file.toFile().length() == Landmarks.FULL_SCREEN_SIZE)
            .toList();
    assumeFalse(pictures.isEmpty(), "the folder has no full-screen picture");
    for (Path file : pictures) {
      Landmarks.checkFullScreen(file);
    }
  }

  @Test
  void houseIsAsPublished() throws IOException {
    for (Path file : named("AHOUSE.PL8")) {
      Landmarks.checkHouse(file);
    }
  }

  @Test
  void fontIsAsPublished() throws IOException {
    for (Path file : named("FONT_C2.PL8")) {
      Landmarks.checkFont(file);
    }
  }

  /** Skips the test if there is none: an install may leave files on the CD. */
  private static List<Path> named(String pattern) {
    String regex = pattern.replace(".", "\\.").replace("*", "[^.].*");
    List<Path> found =
        files.stream()
            .filter(file -> file.getFileName().toString().toUpperCase(Locale.ROOT).matches(regex))
            .toList();
    assumeFalse(found.isEmpty(), "the folder has no " + pattern);
    return found;
  }
}
