package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavadocArrivesTest {
  private static Layout oven;

  @BeforeAll
  static void write(@TempDir Path folder) throws IOException {
    oven =
        Compiled.layout(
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
  @ValueSource(
      strings = {
        "Modes: 0 off 1 on",
        "Returns the loaves inside",
        "At most 120 minutes.",
        "In °C."
      })
  void inEveryExport(String text) {
    for (Format format : Format.values()) {
      assertThat(format.render(oven)).contains(text);
    }
  }

  @Test
  void preformattedTextIsACodeBlockThatItCannotClose() {
    assertThat(Format.MARKDOWN.render(oven)).contains("An oven.\n\n````\na ``` b\nc\n````\n");
  }
}
