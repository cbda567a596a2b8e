package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereShowsJavadocTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Modes: <pre>0 off</pre>        | Modes: 0 off
      @return the loaves inside      | Returns the loaves inside
      At most {@value #MAX} minutes. | At most 120 minutes.
      In &deg;C.                     | In °C.
      """)
  void asPlainText(String doc, String plain, @TempDir Path folder) throws IOException {
    String source =
        """
        import dev.slotwise.*;
        @Layout(size = 1) interface Oven {
          int MAX = 10 * 12;
          /** %s */
          @Slot(offset = 0, size = 1) byte dial();
        }
        """;
    Path oven = Files.writeString(folder.resolve("Oven.java"), source.formatted(doc));
    assertThat(Run.slotwise("where", 0, "--layout", oven).fine()).contains(plain);
  }
}
