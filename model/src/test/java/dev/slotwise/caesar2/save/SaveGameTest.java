package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveGameTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a new province, 0, 0, 0, 0",
    "a ring partly filled, 36, 36, 0, 36",
    "a ring just filled, 0, 200, 0, 200",
    "a ring that has wrapped, 50, 200, 50, 200",
    "a pointer past the end, 203, 3, 0, 3",
    "a negative pointer, -1, 2, 197, 2",
    "the lowest pointer, -2147483648, 2, 150, 2",
    "the highest pointer, 2147483647, 2, 45, 2",
    "too many entries, 7, 2147483647, 7, 200",
    "negative entries, 7, -5, 0, 0"
  })
  void historyComesOldestFirst(String ring, int endPtr, int entries, int oldestRow, int rows) {
    SaveGameWriter save = SaveGameWriter.create();
    save.state().setHistoryEndPtr(endPtr).setHistoryEntries(entries).setHistoryStartPtr(99);
    for (int row = 0; row < 200; row++) {
      save.history().rows(row).setYear(row);
    }

    List<Integer> visited = save.historyByDate().stream().map(HistoryRow::year).toList();

    assertThat(visited)
        .isEqualTo(IntStream.range(0, rows).mapToObj(age -> (oldestRow + age) % 200).toList());
  }
}
