package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest extends ProbeFiles {
  /** Renew the page with -Dgolden.update. */
  @Test
  void theReferencePageOfTheSaveIsCurrent() throws IOException {
    Path page = Path.of("../docs/caesar2-save.md");
    String exported = Run.slotwise("export", "--format", "markdown").fine();
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(page, exported);
    }

    assertWithMessage("renew the page with -Dgolden.update")
        .that(Files.readString(page))
        .isEqualTo(exported);
  }

  @Test
  void anUnknownFormatIsRefusedWithTheChoices() {
    assertThat(Run.slotwise("export", "--format", "pdf").trouble())
        .contains("[MARKDOWN, KSY, HEXPAT, C]");
  }

  @Test
  void aMissingFolderIsNamed() {
    assertThat(Run.slotwise("export", "-f", "C", "-o", folder.resolve("none/a.h")).trouble())
        .contains("no such folder");
  }

  @ParameterizedTest
  @CsvSource({
    "markdown, | `depth` |",
    "ksy, - id: depth",
    "hexpat, s24 depth",
    "c, probe_get_depth("
  })
  void eachFormatIsChosenByItsName(String format, String depth) {
    assertThat(Run.slotwise("export", "--format", format, LAYOUT).fine()).contains(depth);
  }

  @Test
  void theLayoutIsNotOverwrittenByItsExport() throws IOException {
    Path schema = Files.copy(SCHEMA, folder.resolve("Probe.slotwise.json"));
    assertThat(Run.slotwise("export", "-f", "c", "-l", schema, "-o", schema).trouble())
        .contains("no earlier export");
    assertThat(Files.readString(schema)).isEqualTo(Files.readString(SCHEMA));
  }
}
