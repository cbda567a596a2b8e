package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.inspector.Page.treeRow;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Finding values and accepting drafts, in the browser. */
class PageGuessingTest extends InBrowser {
  @Test
  void aValueIsNarrowedByANewSaveAndNamed() throws IOException {
    replaceFile(patched(TOWN, 36, "e803"));
    page.open(inspectTown());
    page.press("w", "1000", Keys.ENTER);
    page.mentions("#matches .place", "funds");

    replaceFile(patched(TOWN, 36, "d007"));
    page.shows("#known input", "", "1000");
    page.press("2000", Keys.ENTER);
    page.shows("#matches-note", "1 place holds the values of 2 versions.");
    page.click("#matches-0");
    page.has("#byte-36.selected");
    page.type("#matches-name", "grain", Keys.ENTER);

    page.shows("#node-path", "grain");
    page.shows("#edit-value", "2000");
    page.shows("#matches-0 .place", "grain");
  }

  @Test
  void aGuessInTheBytesIsAcceptedWithAClickAndUndone() throws IOException {
    page.open(inspect(Scores.in(folder)));
    page.click("#byte-25.drafted");
    page.mentions("#guess-text", "a guess");

    page.click("#guess-accept");

    page.has("#byte-25.slot:not(.drafted)");
    assertThat(Files.readString(Scores.sourceIn(folder))).contains("/** A guess: ");
    page.click("#undo:enabled");
    page.has("#byte-25.drafted");
    assertThat(Files.readString(Scores.sourceIn(folder))).isEqualTo(Scores.SOURCE);
  }

  @Test
  void theListAcceptsAGuessAsItIsOrUnderATypedName() throws IOException {
    page.open(inspect(Scores.in(folder)));
    page.has("#byte-0.drafted");
    page.press("s");
    page.click("#drafts-0 button");
    page.has("#byte-0.magic");
    page.has("#drafts[aria-busy=false]:focus");

    page.press(Keys.HOME, Keys.TAB, "player", Keys.ENTER);

    page.shows("#node-path", "player");
    page.click("#tab-tree");
    page.mentions(treeRow("player"), "Augustus");
  }
}
