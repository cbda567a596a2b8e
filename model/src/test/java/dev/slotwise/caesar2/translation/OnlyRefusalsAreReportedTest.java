package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextFile;
import dev.slotwise.caesar2.text.TextKey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

final class OnlyRefusalsAreReportedTest {
  /** A C2.ENG with one group, which holds "File". */
  private static TextFile oneString() throws IOException {
    return TextFile.parse("Textfile\0\0\0\0\20\0\0\0File\0".getBytes(StandardCharsets.US_ASCII));
  }

  @Test
  void anEditorsRefusalIsKeptForTheEndOfTheBuild() throws IOException {
    TextFile file = oneString();
    BuildReport report = new BuildReport(Base.of(file), false);
    report.attempt(() -> file.edit().set(TextKey.group(1, 9), "Acta"));
    RefusedTextException refused =
        assertThrows(RefusedTextException.class, () -> report.finish(file.edit()));
    assertThat(refused).hasMessageThat().isEqualTo("0x1/9: the file has no such string");
  }

  @Test
  void aBugIsNotListedAmongTheTranslatorsErrors() throws IOException {
    BuildReport report = new BuildReport(Base.of(oneString()), false);
    assertThrows(NumberFormatException.class, () -> report.attempt(() -> Integer.parseInt("x")));
  }

  @Test
  void aPoFileWithoutEntriesIsRefused() throws IOException {
    TextFile file = oneString();
    assertThrows(RefusedTextException.class, () -> PoBuild.of(List.of(), file, false));
  }
}
