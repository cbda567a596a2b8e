package dev.slotwise.convert.compare;

import dev.slotwise.convert.testing.Compiled;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes that leave every offset and type alone, and still change what is read or written. */
class CompareHiddenBreaksTest {
  private static final String CHART =
      """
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
      int y, int x | int x, int y         | true  | its indexes were [y, x], and are [x, y]
      int y, int x | int row, int x       | false | ''
      Head head(); | @Overlay Head head(); @Slot(offset = 0, size = 2) byte[] raw(); | true  | its magic is neither checked nor written
      """)
  void changeGetsItsVerdict(
      String before, String after, boolean breaking, String line, @TempDir Path folder)
      throws IOException {
    Verdicts.assertVerdict(
        Compiled.layout(folder, "Chart", CHART),
        Compiled.layout(folder, "Chart", CHART.replace(before, after)),
        breaking,
        line);
  }
}
