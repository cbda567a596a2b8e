package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavadocArrivesTest {
  private static Path oven = Path.of("");

  @BeforeAll
  static void write(@TempDir Path folder) throws IOException {
    oven =
        Exported.source(
            folder,
            "Oven",
            """
            /**
             * An oven.
             * <pre>
             * a ``` b
             * c
             * </pre>
             */
            @Layout(size = 4) interface Oven {
              int MAX = 10 * 12;
              /**
               * Modes:
               * <pre>
               * 0 off
               * 1 on
               * </pre>
               */
              @Slot(offset = 0, size = 1) byte mode();
              /** @return the loaves inside */
              @Slot(offset = 1, size = 1) byte loaves();
              /** At most {@value #MAX} minutes. */
              @Slot(offset = 2, size = 1) byte timer();
              /** In &deg;C. */
              @Slot(offset = 3, size = 1) byte heat();
            }
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "0, Modes: 0 off 1 on",
    "1, Returns the loaves inside",
    "2, At most 120 minutes.",
    "3, In °C."
  })
  void inWhereAndEveryExport(int offset, String text) {
    assertThat(Run.slotwise("where", offset, "--layout", oven).fine()).contains(text);
    for (String format : new String[] {"markdown", "c", "ksy", "hexpat"}) {
      assertThat(Exported.as(format, oven)).contains(text);
    }
  }

  @Test
  void preformattedTextIsACodeBlockThatItCannotClose() {
    assertThat(Exported.as("markdown", oven)).contains("An oven.\n\n````\na ``` b\nc\n````\n");
  }
}
