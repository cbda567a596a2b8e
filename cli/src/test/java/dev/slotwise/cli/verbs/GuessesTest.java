package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is read or written through a guessed name or layout in silence. */
class GuessesTest {
  @TempDir Path folder;

  @Test
  void nameInAnotherCaseIsSuggestedAndNotTaken() throws IOException {
    Path real = Files.write(folder.resolve("HISTORY.DAT"), new byte[4000]);
    Path typed = folder.resolve("history.dat");

    assertThat(slotwise("set", typed, "rows[0].year=1").trouble())
        .endsWith("did you mean " + real + "?");
    assertThat(slotwise("show", typed).trouble()).contains("did you mean");
    assertThat(slotwise("diff", real, typed).trouble()).contains("did you mean");
    assertThat(Files.readAllBytes(real)).isEqualTo(new byte[4000]);
  }

  @Test
  void setTakesALayoutFromTheSizeOnlyIfTheNameFitsToo() throws IOException {
    Path data = Files.write(folder.resolve("DATA.BIN"), new byte[4000]);

    assertThat(slotwise("set", data, "rows[0].population=1").trouble())
        .endsWith("add --layout caesar2-history");
    assertThat(Files.readAllBytes(data)).isEqualTo(new byte[4000]);

    Run named = slotwise("set", data, "rows[0].population=1", "--layout", "caesar2-history");
    assertThat(named.fine()).isEqualTo("rows[0].population: 0 -> 1\n");
    assertThat(named.err()).isEmpty();
  }

  @Test
  void layoutThatWasNotNamedIsReported() throws IOException {
    Path history = Files.write(folder.resolve("History.dat"), new byte[4000]);

    for (Run run :
        List.of(
            slotwise("show", history),
            slotwise("diff", history, history),
            slotwise("set", history, "rows[0].population=1"))) {
      run.fine();
      assertThat(run.err()).contains("--layout caesar2-history");
    }
    assertThat(slotwise("where", 0).err()).contains("--layout caesar2-save");
    assertThat(slotwise("export", "-f", "c").err()).contains("--layout caesar2-save");
  }

  @Test
  void editThatAddsAnErrorToASaveNeedsForce() throws IOException {
    Path save = folder.resolve("ROME.SAV");
    slotwise("caesar2", "sample", "-o", save).fine();
    byte[] sample = Files.readAllBytes(save);

    assertThat(slotwise("set", save, "state.zoomLevel=7").trouble())
        .contains("state.zoomLevel = 7 can crash the game: must be 0 to 2");
    assertThat(
            slotwise(
                    "set",
                    save,
                    "state.monthCode=12",
                    "-l",
                    "caesar2-save",
                    "-o",
                    folder.resolve("B.SAV"))
                .trouble())
        .contains("--force");
    assertThat(Files.readAllBytes(save)).isEqualTo(sample);

    slotwise("set", save, "state.zoomLevel=7", "--force").fine();
    // An error that the save has already, and a mere warning, stand in no edit's way.
    slotwise("set", save, "state.popTaxRate=99").fine();
  }

  @Test
  void defaultMethodIsExplained() {
    Path save = folder.resolve("ROME.SAV");
    slotwise("caesar2", "sample", "-o", save).fine();

    assertThat(slotwise("show", save, "state.date").trouble())
        .contains("does not run default methods");
  }
}
