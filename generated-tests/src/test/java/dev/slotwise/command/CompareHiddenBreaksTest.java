package dev.slotwise.command;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes that leave every offset and type alone, and still change what is read or written. */
class CompareHiddenBreaksTest {
  private static final String CHART =
      """
      import dev.slotwise.*;
      @Layout(size = 6, partial = true)
      interface Chart {
        @Layout(size = 2) @Magic(offset = 0, text = "CH") interface Head {}
        @Slot(offset = 0, size = 2) Head head();
        @Slot(offset = 2, size = 4) @Count({2, 2}) byte depth(int y, int x);
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int y, int x | int x, int y         | 1 | its indexes were [y, x], and are [x, y]
      int y, int x | int row, int x       | 0 | No difference.
      Head head(); | @Overlay Head head(); @Slot(offset = 0, size = 2) byte[] raw(); | 1 | its magic is neither checked nor written
      """)
  void changeGetsItsVerdict(
      String before, String after, int status, String line, @TempDir Path folder)
      throws IOException {
    Path old =
        Files.writeString(
            Files.createDirectory(folder.resolve("old")).resolve("Chart.java"), CHART);
    Path now = Files.writeString(folder.resolve("Chart.java"), CHART.replace(before, after));

    Run run = Run.slotwise("compare", old, now);

    assertThat(run.out() + run.err()).contains(line);
    assertThat(run.status()).isEqualTo(status);
  }
}
