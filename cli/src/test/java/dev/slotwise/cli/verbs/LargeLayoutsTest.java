package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a verb folds or passes over costs it nothing. */
class LargeLayoutsTest {
  @TempDir Path folder;

  @Test
  void foldedRecordsAreNotReadButThoseThatArePrintedAreChecked() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Tape.java"),
            """
            import dev.slotwise.*;
            @Layout(size = 200_000)
            interface Tape {
              @Layout(size = 1) @Magic(offset = 0, text = "M") interface Mark {}
              @Slot(offset = 0, size = 200_000) @Count(200_000) Mark marks(int i);
            }
            """);
    Path tape = Files.writeString(folder.resolve("tape"), "M".repeat(199_999) + "X");

    assertThat(slotwise("show", tape, "-l", layout).fine()).contains("folded");
    assertThat(slotwise("show", tape, "marks[199999]", "-l", layout).trouble())
        .contains("offset 199999 holds 58");
    assertThat(slotwise("show", tape, "--json", "-l", layout).trouble())
        .contains("offset 199999 holds 58");
    assertThat(slotwise("show", tape, "marks", "-l", layout).fine())
        .endsWith("is wrong: it should be 4d\n");
  }

  @Test
  void overlaysAtEveryLevelGiveShortOutput() throws IOException {
    StringBuilder source = new StringBuilder("import dev.slotwise.*; interface Deep {\n");
    source.append("@Layout(size = 1) interface L16 { @Slot(offset = 0, size = 1) byte leaf(); }\n");
    for (int level = 0; level < 16; level++) {
      source.append("@Layout(size = 1, partial = true) interface L" + level + " {");
      for (String name : List.of("a", "b", "c", "d")) {
        source.append("@Slot(offset = 0, size = 1) @Overlay L" + (level + 1) + " " + name + "();");
      }
      source.append("}\n");
    }
    String layout = Files.writeString(folder.resolve("Deep.java"), source + "}") + ":Deep.L0";
    Path one = Files.write(folder.resolve("one"), new byte[] {1});
    Path two = Files.write(folder.resolve("two"), new byte[] {2});

    assertThat(slotwise("show", one, "-l", layout).fine().lines().count()).isLessThan(10_002);
    assertThat(slotwise("show", one, "a.".repeat(15) + "d", "-l", layout).fine())
        .endsWith("d.leaf = 1\n");
    assertThat(slotwise("where", 0, "-l", layout).fine().lines().count()).isLessThan(100);
    assertThat(slotwise("diff", one, two, "-l", layout).findings().lines().count()).isLessThan(100);
  }
}
