package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchingTest extends InTown {
  @Test
  void aFileThatIsWrittenInPlaceShowsWhatChangedByNameAndInTheBytes() throws IOException {
    Inspector inspector = inspectTown();
    write("town.bin", patched(RICHER, 37, "11"));
    inspector.await(now -> now.number("changedAt") > 0);
    assertThat(changesOf(inspector))
        .containsExactly("4 1000 2000", "37 bb 11", "39 237 217")
        .inOrder();
    assertThat(inspector.call("changes").list("changes").get(0).text("id")).isEqualTo("funds");
    assertThat(inspector.call("bytes", "{from: 4, count: 2}").line("against", "hex"))
        .isEqualTo("e803 d007");
  }

  @Test
  void earlierVersionsStayAtHandToCompareWith() throws IOException {
    Inspector inspector = inspectTown();
    replaceFile(RICHER);
    inspector.await(now -> now.list("versions").size() == 1);
    replaceFile(PROMOTED);
    Reply state = inspector.await(now -> now.list("versions").size() == 2);
    assertThat(state.lines("versions", "id")).containsExactly("2", "1").inOrder();
    assertThat(changesOf(inspector))
        .containsExactly("4 2000 1000", "6 VILLAGE (1) CITY (2)", "39 217 238");
    inspector.call("compare", "{against: 1}");
    assertThat(changesOf(inspector)).containsExactly("6 VILLAGE (1) CITY (2)", "39 237 238");
    inspector.call("compare");
    assertThat(changesOf(inspector)).isEmpty();
  }

  @Test
  void theOtherFileIsComparedAndWatchedButNeverWritten() throws IOException {
    Path other = write("other.bin", RICHER);
    Inspector inspector = inspect(file, other, "--layout", source);
    assertThat(changesOf(inspector)).containsExactly("4 2000 1000", "39 217 237");
    write("other.bin", PROMOTED);
    inspector.await(now -> now.number("changedAt") > 0);
    inspector.set("gates", "4");
    inspector.call("save");
    assertThat(changesOf(inspector))
        .containsExactly("6 CITY (2) VILLAGE (1)", "8 3 4", "39 238 237");
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(other))).isEqualTo(PROMOTED);
  }

  @Test
  void aTruncatedFileIsOneGapUntilItIsWholeAgain() throws IOException {
    Inspector inspector = inspectTown();
    replaceFile("544f574e00");
    assertThat(inspector.await(now -> now.has("layout.mismatch")).text("layout.mismatch"))
        .contains("40");
    assertThat(inspector.call("tree", "{from: 0, count: 9}").lines("rows", "kind", "size"))
        .containsExactly("gap 5");
    assertThat(changesOf(inspector)).contains("4 e8 00");
    replaceFile(RICHER);
    inspector.await(now -> !now.has("layout.mismatch"));
    assertThat(inspector.valueOf("funds")).isEqualTo("2000");
  }

  @Test
  void bytesThatAreAppendedAreAChange() throws IOException {
    Inspector inspector = inspectTown();
    replaceFile(TOWN + "ff");
    inspector.await(now -> now.number("file.size") == 41);
    assertThat(changesOf(inspector)).containsExactly("40 a file of 40 bytes a file of 41 bytes");
  }

  @Test
  void aDeletedFileIsStillShownAndFollowedWhenItIsBack() throws IOException {
    Inspector inspector = inspectTown();
    Files.delete(file);
    inspector.await(now -> now.has("notice"));
    assertThat(inspector.valueOf("funds")).isEqualTo("1000");
    replaceFile(RICHER);
    inspector.await(now -> !now.has("notice"));
    assertThat(inspector.valueOf("funds")).isEqualTo("2000");
  }

  @Test
  void aSourceThatBreaksKeepsTheLastGoodLayoutUntilItIsMended() throws IOException {
    Inspector inspector = inspectTown();
    inspector.set("funds", "2000");
    replaceSource(SOURCE.replace("offset = 4, size = 2", "offset = 4, size = 3"));
    assertThat(inspector.await(now -> now.has("layout.error")).text("layout.error"))
        .containsMatch("Town.java:10.*runs 1 byte into rank");
    assertThat(inspector.valueOf("funds")).isEqualTo("2000");

    replaceSource(SOURCE.replace("funds", "treasury"));
    inspector.await(now -> !now.has("layout.error"));
    assertThat(inspector.valueOf("treasury")).isEqualTo("2000");
    inspector.call("save");
    assertThat(onDisk()).isEqualTo(RICHER);
  }

  @Test
  void aSourceMayStartOutBroken() throws IOException {
    replaceSource("interface Town {");
    Inspector inspector = inspectTown();
    assertThat(inspector.call("state").text("layout.error")).contains("Town.java:1");
    replaceSource(SOURCE);
    inspector.await(now -> now.has("layout.name"));
    assertThat(inspector.valueOf("funds")).isEqualTo("1000");
  }

  private static List<String> changesOf(Inspector inspector) {
    return inspector.call("changes").lines("changes", "offset", "before", "after");
  }
}
