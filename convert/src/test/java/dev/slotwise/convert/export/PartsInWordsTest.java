package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.convert.testing.Depot;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Markdown lists the parts and givens of each layout. */
class PartsInWordsTest {
  @TempDir Path folder;

  @Test
  void aPartHasItsPlaceLengthConditionAndLink() throws IOException {
    assertThat(Format.MARKDOWN.render(Depot.layout(folder)).lines().toList())
        .containsAtLeast(
            "A head of 12 bytes, big-endian when `mark == 'MM'` and otherwise little-endian. Named: 10 (83.3%).",
            "| 2 | 0x2 | 2 | `crateCount` | u16 |  |",
            "| `title` | after the head | through the end of the text |  | US-ASCII text, NUL-padded | What the depot is called. |",
            "| `lid` | after `crates` | `3` bytes |  | [Lid](#lid) | Passes `seal = seal`. |",
            "| `toll` | after `seal` | `4` bytes | `ware == OIL` | u32 |  |",
            "| `newline` | after `note` | `2` bytes |  | u16, big-endian |  |",
            "| `wares` | after `newline` | until `it == LAST`, `1` byte each |  | list of [Ware](#ware) |  |",
            "| `key` | in `note` | up to the bytes `3d` |  | US-ASCII text, NUL-padded |  |",
            "| `depot` | [Depot](#depot) |  |",
            "| `sum` | s32 |  |",
            "An empty head.");
  }

  @Test
  void anExpressionCannotEndItsCellOrItsCode() throws IOException {
    String layout =
        """
        @Layout(size = 2) interface Note {
          @Slot(offset = 0, size = 2) @Text(charset = "US-ASCII") String tag();
          @Part @When("tag == '`<' || tag == '*'") java.util.Optional<byte[]> body();
        }
        """;

    assertThat(Format.MARKDOWN.render(Compiled.layout(folder, "Note", layout)))
        .contains("| ``tag == '`<' \\|\\| tag == '*'`` | bytes |");
  }
}
