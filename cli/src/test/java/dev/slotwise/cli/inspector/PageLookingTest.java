package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.inspector.Page.treeRow;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class PageLookingTest extends InBrowser {
  private static final String SELECTED_BYTES = "#hex [role=gridcell].selected";

  @Test
  void selectingInTheTreeOrTheBytesSelectsInTheOther() {
    page.open(inspectTown());
    page.shows("#named", "92.5% named");
    page.shows("#hex [role=gridcell].gap", "aa", "bb", "cc");

    page.click(treeRow("funds"));
    page.shows(SELECTED_BYTES, "e8", "03");
    page.shows("#node-doc", "In denarii.");

    page.click("#byte-33");
    page.shows(treeRow("plots[1][1].people") + "[aria-selected=true] .value", "5");
    page.shows("#file-offset, #record-offset", "33 (0x21)", "1");
  }

  @Test
  void goToAndSearchLeadToTheBytes() {
    page.open(inspectTown());
    page.goTo("plots[0][2]");
    page.shows(SELECTED_BYTES, "c8", "03");
    page.type("#goto", "0x25", Keys.ENTER);
    page.shows(SELECTED_BYTES, "bb");
    page.type("#goto", "fonds", Keys.ENTER);
    page.mentions("#message.error", "funds");

    page.type("#search", "Roma", Keys.ENTER);
    page.click("#hits [role=option]:not([data-id])");
    page.shows(SELECTED_BYTES, "52", "6f", "6d", "61");
  }

  @Test
  void aGridIsASortableTableAndAHeatMapWhoseCellsCanBeClicked() {
    page.open(inspectTown());
    page.goTo("plots");
    page.click("#tab-table");
    String heights = "#table-rows [data-id] > :nth-child(2)";
    page.shows(heights, "9", "10", "200", "0", "30", "2");
    page.click("#table-head [data-column='0']");
    page.shows(heights, "0", "2", "9", "10", "30", "200");
    page.click("#table-rows [data-id='plots[1][1]']");
    page.shows(SELECTED_BYTES, "1e", "05");

    page.click("#tab-heat");
    page.shows("#heat-min, #heat-max", "0", "200");
    WebElement map = page.find("#heat");
    // From the middle of the map to the middle of its top right cell.
    new Actions(page.driver)
        .moveToElement(map, map.getSize().width / 3, -map.getSize().height / 4)
        .click()
        .perform();
    page.shows(SELECTED_BYTES, "c8", "03");
    page.click("#heat-field [value='1']");
    page.shows("#heat-min, #heat-max", "1", "6");
  }

  @Test
  void aFindingLeadsToItsBytes() throws IOException {
    replaceFile(patched(TOWN, 39, "77"));
    page.open(inspectTown());
    page.click("#tab-findings");
    page.click("#findings [data-id=sum]");
    page.shows(SELECTED_BYTES, "77");
    page.mentions("#node-remarks", "should be");
  }

  @Test
  void aFileOfFourGibibytesScrollsToItsEnd() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.seek((4L << 30) - 1);
      sparse.write(0x7E);
    }
    page.open(inspect(file));
    page.click("#byte-0");
    page.pressWith(Keys.CONTROL, Keys.END);
    page.shows("#byte-4294967295.selected", "7e");
  }

  @Test
  void markupInAFileAndInJavadocStaysText() throws IOException {
    String motto = "<b id=oops>x<b>";
    String markup = "<img id=oops src=x onerror=document.title=1>";
    replaceSource(
        SOURCE.replace(
            "@Slot(offset = 9,", "/** {@code " + markup + "} " + markup + " */ @Slot(offset = 9,"));
    String hostile = patched(TOWN, 9, HexFormat.of().formatHex(motto.getBytes(US_ASCII)));
    page.open(inspect(write("<i id=oops>.bin", hostile), file, "--layout", source));
    page.goTo("motto");
    page.type("#search", "oops", Keys.ENTER);
    page.mentions("#hits", motto);
    assertNoMarkup();
    page.click("#tab-changes");
    page.mentions("#changes", motto);
    page.mentions("#file-name", "<i id=oops>.bin");
    page.mentions(treeRow("motto") + " .value", motto);
    page.mentions(treeRow("motto") + " .doc", markup);
    page.mentions("#node-doc", markup);
    page.shows("#edit-value", motto);
    assertNoMarkup();
  }

  @Test
  void theKeyboardAloneLooksEditsAndSaves() throws IOException {
    page.open(inspectTown());
    page.press("g", "plots", Keys.ENTER);
    page.has("#hex:focus");
    page.has(treeRow("plots") + "[aria-selected=true]");
    page.press("t", Keys.ARROW_RIGHT);
    page.has(treeRow("plots[1]"));
    page.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    page.shows("#node-path", "plots[1]");

    page.press("m");
    page.has("#heat:focus");
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    page.shows("#node-path", "plots[0][1]");

    page.press("x");
    page.pressWith(Keys.CONTROL, Keys.HOME);
    page.pressWith(Keys.SHIFT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    page.shows(SELECTED_BYTES, "54", "4f", "57");

    page.press("/", "funds", Keys.ENTER);
    page.has("#hits:focus");
    page.press(Keys.ENTER);
    page.shows("#node-path", "funds");
    page.press("v", "2000", Keys.ENTER, Keys.ESCAPE);
    page.shows(SELECTED_BYTES, "d0", "07");
    page.pressWith(Keys.CONTROL, "z");
    page.shows(SELECTED_BYTES, "e8", "03");
    page.pressWith(Keys.CONTROL, "y");
    page.shows("#edits", "1 unsaved edit");
    page.pressWith(Keys.CONTROL, "s");
    page.mentions("#message", "Saved");
    assertThat(onDisk()).isEqualTo(RICHER);
  }

  private void assertNoMarkup() {
    assertThat(page.driver.executeScript("return document.getElementById('oops')")).isNull();
  }
}
