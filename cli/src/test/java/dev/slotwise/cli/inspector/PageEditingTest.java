package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.inspector.Page.treeRow;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PageEditingTest extends InBrowser {
  @BeforeEach
  void open() {
    page.open(inspectTown());
  }

  @Test
  void anEnumFlagsAndRawBytesAreEditedUndoneRedoneAndSaved() throws IOException {
    select("rank");
    page.click("#edit-value option:nth-child(3)");
    page.shows("#byte-6.edited, #byte-39.edited", "02", "ee");
    select("rights");
    page.click("#editor [value=COURT]");
    page.shows("#byte-7.edited", "05");
    select("walled");
    page.click("#edit-value");
    page.shows("#byte-8.edited", "03");
    page.click("#byte-36");
    page.press("1f");
    page.shows("#byte-36.edited", "1f");

    page.click("#undo");
    page.shows("#byte-36:not(.edited)", "aa");
    page.click("#redo");
    page.shows("#edits", "4 unsaved edits");
    assertThat(onDisk()).isEqualTo(TOWN);

    page.click("#save");
    page.mentions("#message", "Saved");
    page.lacks("#hex .edited");
    assertThat(onDisk()).isEqualTo(patched(patched(TOWN, 6, "020503"), 36, "1fbbccf2"));
  }

  @Test
  void aValueThatDoesNotFitIsRefusedBesideItsField() {
    select("gates");
    page.type("#edit-value", "16", Keys.ENTER);
    page.mentions("#edit-error", "15");
    page.lacks("#edits");
  }

  @Test
  void aValueThatWasOnlyTypedIsKeptByAClickElsewhereAndBySave() throws IOException {
    select("funds");
    page.type("#edit-value", "3000");
    select("rank");
    page.shows(treeRow("funds") + " .value", "3000");
    page.click("#undo");
    page.lacks("#edits");

    select("funds");
    page.type("#edit-value", "2000");
    page.click("#save");
    page.mentions("#message", "Saved");
    assertThat(onDisk()).startsWith("544f574ed007");
  }

  @Test
  void saveAsksBeforeItAddsAnError() throws IOException {
    setFunds("10000");
    page.click("#save");
    page.mentions("#errors-text", "9000");
    page.click("#errors-cancel");
    page.lacks("dialog");
    assertThat(onDisk()).isEqualTo(TOWN);

    page.click("#save");
    page.click("#save-anyway");
    page.mentions("#message", "Saved");
    assertThat(onDisk()).isEqualTo(patched(patched(TOWN, 4, "1027"), 39, "39"));
  }

  @Test
  void saveAsksWhenTheFileHasChangedAndKeepsBothChanges() throws IOException {
    setFunds("2000");
    replaceFile(PROMOTED);
    page.has("#conflict");
    page.click("#save");
    page.shows("#conflict-edits", "funds = 2000");
    page.click("#rebase");
    page.shows("#byte-4, #byte-6", "d0", "02");
    assertThat(onDisk()).isEqualTo(PROMOTED);

    page.click("#save");
    page.mentions("#message", "Saved");
    assertThat(onDisk()).isEqualTo(patched(patched(TOWN, 4, "d00702"), 39, "da"));
  }

  @Test
  void editsAreDiscardedOnlyAfterAQuestion() {
    setFunds("2000");
    page.click("#discard");
    page.click("#discard-cancel");
    page.lacks("dialog");
    page.shows("#edits", "1 unsaved edit");
    page.click("#discard");
    page.click("#discard-confirm");
    page.shows(treeRow("funds") + " .value", "1000");
  }

  private void select(String slot) {
    page.click(treeRow(slot));
    page.shows("#node-path", slot);
  }

  private void setFunds(String funds) {
    select("funds");
    page.type("#edit-value", funds, Keys.ENTER);
    page.shows("#edits", "1 unsaved edit");
  }
}
