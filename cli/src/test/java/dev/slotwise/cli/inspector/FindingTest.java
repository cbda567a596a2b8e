package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Known values are found in the versions at hand, and a match is named. */
class FindingTest extends InTown {
  /** The town with 123456 as BCD in its gap. */
  static final String COUNTED = patched(TOWN, 36, "123456");

  @Test
  void aNamedPlaceIsGivenByItsPath() {
    Reply found = find(inspectTown(), "1000");

    assertThat(found.lines("matches", "place", "offset").get(0)).isEqualTo("funds 4");
  }

  @Test
  void anUnnamedPlaceInARecordIsGivenByThatAndItsOffset() throws IOException {
    replaceSource(
        SOURCE
            .replace("@Slot(offset = 1, size = 1) int people();", "")
            .replace("(size = 2)", "(size = 2, partial = true)"));
    replaceFile(patched(TOWN, 29, "4d"));

    Reply found = find(inspectTown(), "77");

    assertThat(found.lines("matches", "place", "offset")).contains("plots[0][2] + 1 29");
  }

  @Test
  void aNewSaveNarrowsTheMatchesAndTheOldValueStaysWithItsVersion() throws IOException {
    replaceFile(patched(TOWN, 36, "e803"));
    Inspector inspector = inspectTown();
    String first = idsOf(inspector).get(0);
    assertThat(find(inspector, "1000").lines("matches", "offset")).containsAtLeast("4", "36");

    replaceFile(patched(TOWN, 36, "d007"));
    inspector.await(state -> state.list("samples").size() == 2);

    assertThat(idsOf(inspector).get(1)).isEqualTo(first);
    assertThat(Set.copyOf(find(inspector, "2000", "1000").lines("matches", "offset")))
        .containsExactly("36");
  }

  @Test
  void everyOtherFileTakesAValueAndTheFirstIsCompared() throws IOException {
    Path richer = write("richer.bin", RICHER);
    Path poorer = write("poorer.bin", patched(TOWN, 4, "f401"));
    Inspector inspector = inspect(file, richer, poorer, "--layout", source);

    assertThat(inspector.call("state").lines("samples", "label"))
        .containsExactly(file.toString(), richer.toString(), poorer.toString())
        .inOrder();
    assertThat(inspector.call("changes").lines("changes", "path", "before")).contains("funds 2000");
    assertThat(find(inspector, "1000", "2000", "500").number("places")).isEqualTo(1);
    assertThat(find(inspector, "1000", "2000", "501").list("matches")).isEmpty();
  }

  @Test
  void aVersionThatDoesNotFitTheLayoutIsSearchedAsBytes() throws IOException {
    Path stump = write("stump.bin", RICHER.substring(0, 16));

    Reply found = find(inspect(file, stump, "--layout", source), "1000", "2000");

    assertThat(found.lines("matches", "offset")).containsExactly("4");
  }

  @Test
  void anUnsavedEditIsNotSearched() {
    Inspector inspector = inspectTown();
    inspector.set("funds", "4321");

    assertThat(find(inspector, "4321").lines("matches", "place")).doesNotContain("funds");
    assertThat(find(inspector, "1000").lines("matches", "place")).contains("funds");
  }

  @Test
  void aMatchIsNamedWithItsReadingAndUndone() throws IOException {
    replaceFile(COUNTED);
    Inspector inspector = inspectTown();

    inspector.call("accept", "{key: %s, name: people}", bestKey(inspector, "123456"));

    assertThat(inspector.valueOf("people")).isEqualTo("123456");
    assertThat(Files.readString(source)).contains("Encoding.BCD");
    inspector.call("undo");
    assertThat(Files.readString(source)).isEqualTo(SOURCE);
  }

  @Test
  void aMatchFromBeforeTheFileChangedIsRefused() throws IOException {
    replaceFile(COUNTED);
    Inspector inspector = inspectTown();
    long key = bestKey(inspector, "123456");
    replaceFile(TOWN);
    inspector.await(state -> state.list("samples").size() == 2);

    Reply refusal = inspector.refused("accept", "{key: %s, name: people}", key);

    assertThat(refusal.text("error")).contains("has changed since this was listed");
    assertThat(Files.readString(source)).isEqualTo(SOURCE);
  }

  @Test
  void aMatchFromBeforeTheSourceChangedIsRefusedAtOnce() throws IOException {
    replaceFile(COUNTED);
    Inspector inspector = inspectTown();
    long key = bestKey(inspector, "123456");
    String edited = SOURCE.replace("In denarii.", "In sesterces.");
    replaceSource(edited);

    Reply refusal = inspector.refused("accept", "{key: %s, name: people}", key);

    assertThat(refusal.text("error")).contains("has changed since this was listed");
    assertThat(Files.readString(source)).isEqualTo(edited);
  }

  @Test
  void aSearchWithoutValuesOrANameThatIsTakenIsRefused() throws IOException {
    replaceFile(COUNTED);
    Inspector inspector = inspectTown();

    assertThat(inspector.refused("find", "{values: {}}").text("error")).contains("Type the value");
    assertThat(inspector.refused("find", "{values: [1]}").text("error")).contains("an object");
    assertThat(
            inspector
                .refused("accept", "{key: %s, name: rank}", bestKey(inspector, "123456"))
                .text("error"))
        .contains("Town has rank already");
  }

  private static long bestKey(Inspector inspector, String value) {
    return find(inspector, value).list("matches").get(0).list("readings").get(0).number("key");
  }

  /** Finds a value for each of the first versions at hand. */
  private static Reply find(Inspector inspector, String... values) {
    List<String> ids = idsOf(inspector);
    JsonObject typed = new JsonObject();
    for (int i = 0; i < values.length; i++) {
      typed.addProperty(ids.get(i), values[i]);
    }
    return inspector.call("find", "{values: %s}", typed);
  }

  private static List<String> idsOf(Inspector inspector) {
    return inspector.call("state").lines("samples", "id");
  }
}
