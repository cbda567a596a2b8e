package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.inspector.Page.treeRow;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/**
 * A new source lands in the current folder, so those tests run the jar in a folder of their own.
 */
@Tag("packaged")
class PageNamingTest extends InBrowser {
  private static final Path JAR = Path.of("target/slotwise.jar").toAbsolutePath();

  @Test
  void aFileWithNoLayoutIsNamedAndEditedAndEndsWithASourceThatCompiles() throws Exception {
    Files.delete(source);
    page.open(inspectWithJar("town.bin"));
    page.shows("#named", "0% named");
    page.name(4, 2, "", "u16-le", "funds", "In denarii.");
    page.type("#edit-value", "2000", Keys.ENTER);
    page.shows("#byte-4.edited", "d0");
    page.name(24, 12, "3, 4", "u8[3x4]", "map", "Heights.");
    page.shows("#named", "35% named");
    page.click("#tab-heat");
    page.shows("#heat-min, #heat-max", "0", "200");
    page.click("#save");
    page.mentions("#message", "Saved");
    page.has("#undo:disabled");

    assertThat(onDisk()).isEqualTo(patched(TOWN, 4, "d007"));
    assertThat(Files.readString(source)).contains("/** In denarii. */");
    assertCompiles(source, "TownWriter.class");
    assertThat(slotwise("show", file, "funds", "--layout", source).fine()).contains("2000");
  }

  @Test
  void aNameInTheGamesSaveCreatesARefinementThatCompiles() throws Exception {
    slotwise("caesar2", "sample", "-o", folder.resolve("rome.sav")).fine();
    page.open(inspectWithJar("rome.sav"));
    page.name(221_473, 2, "", "u16-le", "omens", "Seen this year.");
    page.shows("#node-path", "state.omens");
    page.shows("#layout-name", "MySaveGame");

    Path refinement = folder.resolve("MySaveGame.java");
    assertThat(Files.readString(refinement)).contains("extends SaveGame");
    assertCompiles(refinement, "MySaveGameWriter.class");
  }

  @Test
  void theKeyboardAloneNamesAByteInAGapAndUndoPutsTheSourceBack() throws IOException {
    page.open(inspectTown());
    page.press("g", "37", Keys.ENTER, "n");
    page.has("#name:focus");
    page.press("wells", Keys.TAB, "Dug so far.", Keys.ENTER);
    page.has(treeRow("wells") + "[aria-selected=true]");
    page.shows("#hex [role=gridcell].gap", "aa", "cc");
    assertThat(Files.readString(source))
        .containsMatch("(?s)plots\\(.*Dug so far.*wells\\(.*sum\\(");

    page.pressWith(Keys.CONTROL, "z");
    page.lacks(treeRow("wells"));
    assertThat(Files.readString(source)).isEqualTo(SOURCE);
  }

  @Test
  void aBitIsNamedAsAFlag() {
    page.open(inspectTown());
    page.click("#byte-36");
    page.click("#name-selection");
    page.click("#name-bits [data-byte='0'][data-bit='1']");
    page.mentions("#name-declaration", "boolean");
    page.type("#name", "besieged");
    page.click("#name-submit");
    page.shows(treeRow("besieged") + " .value", "true");
    page.shows("#node-bits", "00000010");
  }

  @Test
  void aNameThatCannotBeUsedIsRefusedAndNothingIsWritten() throws IOException {
    page.open(inspectTown());
    page.prepareName(36, 1, "", "u8", "funds", "Again.");
    page.click("#name-submit");
    page.mentions("#name-error", "has funds already");
    page.type("#name", "hashCode", Keys.ENTER);
    page.mentions("#name-error", "hashCode");
    assertThat(Files.readString(source)).isEqualTo(SOURCE);
  }

  private Inspector inspectWithJar(String name) throws IOException {
    return endingWithTest(
        Inspector.startJar(JAR, List.of("-XX:TieredStopAtLevel=1"), folder, name));
  }

  private void assertCompiles(Path java, String binding) throws IOException, InterruptedException {
    Path classes = folder.resolve("classes");
    new Tool(Path.of(System.getProperty("java.home"), "bin", "javac").toString())
        .run(
            "-J-XX:TieredStopAtLevel=1",
            "-processor",
            "dev.slotwise.processor.SlotwiseProcessor",
            "-cp",
            JAR.toString(),
            "-d",
            classes.toString(),
            java.toString());
    assertThat(Files.exists(classes.resolve(binding))).isTrue();
  }
}
