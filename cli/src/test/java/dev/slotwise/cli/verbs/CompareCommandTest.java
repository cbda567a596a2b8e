package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CompareCommandTest extends ProbeFiles {
  @Test
  void sameLayoutHasNoDifference() {
    assertThat(Run.slotwise("compare", SCHEMA, SCHEMA).fine()).isEqualTo("No difference.\n");
  }

  @Test
  void newSlotIsCompatibleAndItsRemovalBreaks() throws IOException {
    Path bare = farm("bare", "");
    Path named = farm("named", "@Slot(offset = 1, size = 1) byte rent();");

    assertThat(Run.slotwise("compare", bare, named).fine().lines().toList())
        .containsExactly("compatible  Farm.rent: names gap bytes at 1", "0 breaking, 1 compatible.")
        .inOrder();
    assertThat(Run.slotwise("compare", named, bare).findings().lines().toList())
        .containsExactly("breaking    Farm.rent: removed from 1", "1 breaking, 0 compatible.")
        .inOrder();
  }

  private Path farm(String version, String slots) throws IOException {
    return Files.writeString(
        Files.createDirectory(folder.resolve(version)).resolve("Farm.java"),
        "import dev.slotwise.*; @Layout(size = 2, partial = true) interface Farm {" + slots + "}");
  }
}
