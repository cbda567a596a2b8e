package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditingTest extends InTown {
  private Inspector inspector;

  @BeforeEach
  void start() {
    inspector = inspectTown();
  }

  @Test
  void anEditUpdatesItsChecksumAndReachesTheDiskOnlyOnSave() throws IOException {
    assertThat(inspector.set("funds", "2000").texts("edits")).containsExactly("funds = 2000");
    assertThat(shown()).isEqualTo(RICHER);
    assertThat(inspector.call("bytes", "{from: 0, count: 40}").text("saved")).isEqualTo(TOWN);
    assertThat(onDisk()).isEqualTo(TOWN);

    Reply saved = inspector.call("save");
    assertThat(onDisk()).isEqualTo(RICHER);
    assertThat(saved.texts("edits")).isEmpty();
    assertThat(saved.line("conflict", "changedAt")).isEqualTo("false 0");
  }

  @Test
  void valuesAreSetInTheirOwnTerms() throws IOException {
    inspector.set("rank", "CITY");
    inspector.set("rights", "MINT,COURT");
    inspector.set("walled", "false");
    inspector.set("motto", "Vale");
    inspector.set("plots[1][2].people", "255");
    inspector.call("save");
    assertThat(onDisk())
        .isEqualTo(
            patched(patched(patched(TOWN, 6, "020603" + "56616c6500000000"), 35, "ff"), 39, "f3"));
  }

  @Test
  void theLastFlagCanBeCleared() {
    inspector.set("rights", "");
    assertThat(shown()).isEqualTo(patched(patched(TOWN, 7, "00"), 39, "ec"));
  }

  @Test
  void rawBytesUpdateTheChecksumThatCoversThem() {
    inspector.call("write", "{offset: 4, hex: 'D0 07'}");
    assertThat(shown()).isEqualTo(RICHER);
  }

  @Test
  void anEditThatCannotBeStoredIsRefusedAndLeavesNoTrace() {
    assertThat(inspector.refused("set", "{id: gates, value: '16'}").text("error")).contains("15");
    assertThat(inspector.refused("set", "{id: rank, value: EMPIRE}").text("error"))
        .contains("EMPIRE");
    assertThat(inspector.refused("set", "{id: plots, value: '1'}").text("error")).contains("plots");
    assertThat(inspector.refused("write", "{offset: 39, hex: '0000'}").text("error"))
        .contains("never resized");
    assertThat(inspector.refused("write", "{offset: 0, hex: 'zz'}").text("error")).contains("hex");
    assertThat(shown()).isEqualTo(TOWN);
    assertThat(inspector.call("state").has("undo")).isFalse();
  }

  @Test
  void theValueThatASlotHoldsIsNoEdit() {
    assertThat(inspector.set("funds", "1000").texts("edits")).isEmpty();
  }

  @Test
  void undoAndRedoStepThroughTheEditsWithTheirChecksums() {
    inspector.set("funds", "2000");
    inspector.set("rank", "CITY");
    assertThat(inspector.call("undo").line("undo", "redo")).isEqualTo("funds = 2000 rank = CITY");
    assertThat(shown()).isEqualTo(RICHER);
    inspector.call("undo");
    assertThat(inspector.call("undo").has("undo")).isFalse();
    assertThat(shown()).isEqualTo(TOWN);
    inspector.call("redo");
    assertThat(shown()).isEqualTo(RICHER);
    assertThat(inspector.set("gates", "4").has("redo")).isFalse();
  }

  @Test
  void discardDropsEveryEdit() {
    inspector.set("funds", "2000");
    inspector.set("rank", "CITY");
    assertThat(inspector.call("discard").texts("edits")).isEmpty();
    assertThat(shown()).isEqualTo(TOWN);
  }

  @Test
  void editsThatAddAnErrorAreSavedOnlyByForce() throws IOException {
    inspector.set("funds", "10000");
    Reply refusal = inspector.refused("save", "{}");
    assertThat(refusal.text("code")).isEqualTo("errors");
    assertThat(refusal.text("error")).containsMatch("funds.*9000");
    assertThat(onDisk()).isEqualTo(TOWN);
    inspector.call("save", "{force: true}");
    assertThat(onDisk()).isEqualTo(patched(patched(TOWN, 4, "1027"), 39, "39"));
  }

  @Test
  void brokenMagicIsSavedOnlyByForce() throws IOException {
    inspector.call("write", "{offset: 0, hex: '44'}");
    assertThat(inspector.refused("save", "{}").text("code")).isEqualTo("errors");
    assertThat(onDisk()).isEqualTo(TOWN);
    inspector.call("save", "{force: true}");
    assertThat(onDisk()).isEqualTo(patched(TOWN, 0, "44"));
  }

  @Test
  void whatIsSavedIsWhatIsShownEvenAChecksumTypedByHand() throws IOException {
    inspector.set("funds", "2000");
    inspector.call("write", "{offset: 39, hex: 'ed'}");
    assertThat(shown()).isEqualTo(patched(RICHER, 39, "ed"));
    assertThat(inspector.refused("save", "{}").text("error")).contains("sum");
    inspector.call("save", "{force: true}");
    assertThat(onDisk()).isEqualTo(patched(RICHER, 39, "ed"));
  }

  @Test
  void notEvenForceOverwritesAFileThatHasJustChanged() throws IOException {
    inspector.set("funds", "2000");
    replaceFile(PROMOTED);
    assertThat(inspector.refused("save", "{force: true}").text("code")).isEqualTo("conflict");
    assertThat(onDisk()).isEqualTo(PROMOTED);
    assertThat(inspector.call("state").flag("conflict")).isTrue();
    assertThat(shown()).isEqualTo(RICHER);
  }

  @Test
  void rebaseKeepsBothChangesAndWorksOutTheChecksumAfresh() throws IOException {
    editWhileTheFileBecomes(PROMOTED);
    assertThat(inspector.call("rebase").flag("conflict")).isFalse();
    assertThat(onDisk()).isEqualTo(PROMOTED);
    inspector.call("undo");
    assertThat(shown()).isEqualTo(PROMOTED);
    inspector.call("redo");
    inspector.call("save");
    assertThat(onDisk()).isEqualTo(patched(patched(TOWN, 4, "d00702"), 39, "da"));
  }

  @Test
  void discardAfterAConflictShowsTheNewVersion() throws IOException {
    editWhileTheFileBecomes(PROMOTED);
    assertThat(inspector.call("discard").flag("conflict")).isFalse();
    assertThat(shown()).isEqualTo(PROMOTED);
  }

  @Test
  void aTruncatedFileKeepsTheEditsThatNoLongerFit() throws IOException {
    editWhileTheFileBecomes("544f");
    assertThat(inspector.refused("rebase", "{}").text("error")).contains("funds = 2000");
    assertThat(inspector.refused("save", "{force: true}").text("code")).isEqualTo("conflict");
    assertThat(onDisk()).isEqualTo("544f");
    assertThat(shown()).isEqualTo(RICHER);
  }

  @Test
  void aFileThatChangesAndChangesBackCanBeSaved() throws IOException {
    editWhileTheFileBecomes(PROMOTED);
    replaceFile(TOWN);
    inspector.call("save");
    assertThat(onDisk()).isEqualTo(RICHER);
  }

  @Test
  void aDeletedFileKeepsTheEditsUntilItIsBack() throws IOException {
    inspector.set("funds", "2000");
    Files.delete(file);
    assertThat(inspector.await(now -> now.has("notice")).text("notice")).contains("no such file");
    assertThat(inspector.refused("save", "{force: true}").text("error")).contains("no such file");
    assertThat(Files.exists(file)).isFalse();
    replaceFile(TOWN);
    inspector.await(now -> !now.has("notice"));
    inspector.call("save");
    assertThat(onDisk()).isEqualTo(RICHER);
  }

  private void editWhileTheFileBecomes(String hex) throws IOException {
    inspector.set("funds", "2000");
    replaceFile(hex);
    assertThat(inspector.await(now -> now.flag("conflict")).texts("edits"))
        .containsExactly("funds = 2000");
  }

  private String shown() {
    return inspector.call("bytes", "{from: 0, count: 40}").text("hex");
  }
}
