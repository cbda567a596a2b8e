package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamedShareTest {
  @Test
  void aBitFieldNamesOnlyItsOwnBits(@TempDir Path folder) throws IOException {
    String layout =
        """
        @Layout(size = 4) interface Board {
          @Layout(size = 1) interface Flags {
            @Slot(offset = 0, size = 1) @Bits(0x01) boolean lit();
            @Slot(offset = 0, size = 1) @Bits(0x30) int level();
          }
          @Slot(offset = 0, size = 4) @Count(4) Flags flags(int i);
        }
        """;

    assertThat(Format.MARKDOWN.render(Compiled.layout(folder, "Board", layout)).lines().toList())
        .containsAtLeast(
            "4 bytes. Named: 1 byte and 4 bits (37.5%).",
            "1 byte. Named: 0 bytes and 3 bits (37.5%).");
  }
}
