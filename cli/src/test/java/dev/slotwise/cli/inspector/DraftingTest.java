package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Slots are drafted for the gaps, marked in the bytes, and accepted. */
class DraftingTest extends InTown {
  @Test
  void aDraftIsMarkedInTheBytesOnceItHasBeenAskedFor() throws IOException {
    Inspector inspector = inspect(Scores.in(folder));
    assertThat(inspector.call("bytes", "{from: 0, count: 28}").list("drafted")).isEmpty();

    long key = draftAt(inspector, Scores.CHECKSUM).number("key");

    assertThat(
            inspector.call("bytes", "{from: 26, count: 2}").lines("drafted", "start", "end", "key"))
        .containsExactly("24 28 " + key);
  }

  @Test
  void anAcceptedChecksumSaysThatItIsAGuessAndIsKeptRight() throws IOException {
    Inspector inspector = inspect(Scores.in(folder));

    accept(inspector, draftAt(inspector, Scores.CHECKSUM), "crc");

    assertThat(Files.readString(Scores.sourceIn(folder)))
        .containsMatch("/\\*\\* A guess: .+\\*/\\s+@Slot.* crc\\(\\);");
    assertThat(drafts(inspector).lines("drafts", "offset")).doesNotContain("24");
    String before = inspector.valueOf("crc");
    inspector.call("write", "{offset: 4, hex: '42'}");
    assertThat(inspector.valueOf("crc")).isNotEqualTo(before);
  }

  @Test
  void everyDraftCanBeAcceptedInTurnAndUndone() throws IOException {
    Inspector inspector = inspect(Scores.in(folder));
    int accepted = 0;
    for (List<Reply> left = drafts(inspector).list("drafts");
        !left.isEmpty();
        left = drafts(inspector).list("drafts")) {
      accept(inspector, left.get(0), left.get(0).text("name"));
      accepted++;
    }

    assertThat(Files.readString(Scores.sourceIn(folder)))
        .contains("@Magic(offset = 0, bytes = {0x89, 0x53, 0x43, 0x1A})");
    assertThat(inspector.await(state -> state.has("analysis")).number("analysis.errors"))
        .isEqualTo(0);
    for (; accepted > 0; accepted--) {
      inspector.call("undo");
    }
    assertThat(Files.readString(Scores.sourceIn(folder))).isEqualTo(Scores.SOURCE);
  }

  @Test
  void aDraftOutlivesAnEditButNotAChangeOfTheLayout() throws IOException {
    Inspector inspector = inspect(Scores.in(folder));
    Reply checksum = draftAt(inspector, Scores.CHECKSUM);
    Reply player = draftAt(inspector, 4);
    inspector.call("write", "{offset: 16, hex: '00'}");

    accept(inspector, player, "player");

    assertThat(
            inspector
                .refused("accept", "{key: %s, name: crc}", checksum.number("key"))
                .text("error"))
        .contains("has changed since this was listed");
    assertThat(Files.readString(Scores.sourceIn(folder))).doesNotContain("crc");
  }

  @Test
  void theFieldOfARecordIsMarkedInEveryRecord() throws IOException {
    ByteBuffer roll = ByteBuffer.allocate(6 * 16);
    List<String> names =
        List.of("Aurelia", "Cornelius", "Flavia", "Horatius", "Lucretia", "Quintus");
    for (int i = 0; i < names.size(); i++) {
      roll.put(16 * i, (byte) i).put(16 * i + 4, names.get(i).getBytes(StandardCharsets.US_ASCII));
    }
    Files.write(file, roll.array());
    replaceSource(
        """
        import dev.slotwise.*;

        @Layout(size = 96, order = Endian.LITTLE_ENDIAN)
        public interface Town {
          @Slot(offset = 0, size = 96) @Count(6) Citizen roll(int index);

          @Layout(size = 16, order = Endian.LITTLE_ENDIAN, partial = true)
          interface Citizen { @Slot(offset = 0, size = 4) int number(); }
        }
        """);
    Inspector inspector = inspectTown();

    Reply name = draftAt(inspector, 4);

    assertThat(inspector.call("bytes", "{from: 64, count: 32}").lines("drafted", "start", "key"))
        .containsAtLeast("68 " + name.number("key"), "84 " + name.number("key"));
    accept(inspector, name, "name");
    assertThat(inspector.valueOf("roll[5].name")).isEqualTo("\"Quintus\"");
  }

  @Test
  void aVersionThatDoesNotFitIsLeftOutAndNamed() throws IOException {
    Path other = write("other.bin", patched(TOWN, 0, "00"));

    assertThat(drafts(inspect(file, other, "--layout", source)).texts("remarks"))
        .contains("Left out, since it does not fit the layout: " + other + ".");
    assertThat(drafts(inspect(other, file, "--layout", source)).texts("remarks"))
        .containsExactly("The file does not fit its layout, so nothing is drafted.");
  }

  @Test
  void anEmptyFileSaysWhyItHasNoDrafts() throws IOException {
    assertThat(drafts(inspect(write("empty.bin", ""))).texts("remarks"))
        .containsExactly("The file is empty.");
  }

  @Test
  void aFilePastTheLimitSaysWhyItHasNoDrafts() throws IOException {
    Path large = Files.write(folder.resolve("large.bin"), new byte[(16 << 20) + 1]);

    Reply drafts = drafts(inspect(large));

    assertThat(drafts.list("drafts")).isEmpty();
    assertThat(drafts.texts("remarks").get(0)).matches("Nothing is drafted: .*16 MiB.*");
  }

  private static void accept(Inspector inspector, Reply draft, String name) {
    JsonObject request = new JsonObject();
    request.addProperty("key", draft.number("key"));
    request.addProperty("name", name);
    request.addProperty("doc", draft.text("doc"));
    inspector.call("accept", "%s", request);
  }

  private static Reply draftAt(Inspector inspector, long offset) {
    Reply drafts = drafts(inspector);
    return drafts.list("drafts").stream()
        .filter(draft -> draft.number("offset") == offset)
        .findFirst()
        .orElseThrow(() -> new AssertionError("no draft at " + offset + " in " + drafts));
  }

  private static Reply drafts(Inspector inspector) {
    inspector.await(state -> !inspector.call("drafts").flag("pending"));
    return inspector.call("drafts");
  }
}
