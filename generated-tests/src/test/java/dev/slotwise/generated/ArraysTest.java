package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArraysTest {
  @Layout(size = 7, order = BIG_ENDIAN)
  @Gap(offset = 0, size = 1)
  interface Scores {
    @Slot(offset = 1, size = 6)
    @Count(3)
    @Unsigned
    int score(int index);
  }

  @Layout(size = 6)
  interface Grid {
    @Slot(offset = 0, size = 6)
    @Count({2, 3})
    byte cell(int y, int x);
  }

  @Layout(size = 24)
  interface Hypercube {
    @Slot(offset = 0, size = 24)
    @Count({2, 3, 2, 2})
    byte cell(int w, int z, int y, int x);
  }

  @Layout(size = 4)
  interface Names {
    @Slot(offset = 0, size = 4)
    @Count(2)
    @Text(charset = "US-ASCII")
    String name(int index);
  }

  @Test
  void elementsFollowEachOtherFromTheSlotsOffset() {
    byte[] bytes = bytes("EE 00 01 00 02 FF 03");
    var scores = ArraysTest_ScoresWriter.wrap(bytes);
    assertThat(scores.score(2)).isEqualTo(0xFF03);

    scores.setScore(1, 0xABCD);
    assertThat(hex(bytes)).isEqualTo("EE 00 01 AB CD FF 03");
  }

  @Test
  void lastIndexRunsFastest() {
    byte[] bytes = bytes("00 01 02 03 04 05");
    var grid = ArraysTest_GridWriter.wrap(bytes);
    assertThat(grid.cell(1, 0)).isEqualTo(3);

    grid.setCell(0, 2, (byte) 9);
    assertThat(hex(bytes)).isEqualTo("00 01 09 03 04 05");
  }

  @Test
  void fourDimensionsFlattenInFileOrder() {
    byte[] bytes = bytes("00 01 02 03 04 05 06 07 08 09 0A 0B 0C 0D 0E 0F 10 11 12 13 14 15 16 17");
    var cube = ArraysTest_HypercubeReader.wrap(bytes);

    assertThat(cube.cell(1, 2, 0, 1)).isEqualTo(12 + 2 * 4 + 1);
    assertThat(cube.cell()).hasSize(24);
    for (int i = 0; i < 24; i++) {
      assertThat(cube.cell().get(i)).isEqualTo(i);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 3", "1, -1", "2, 0", "-1, 3"})
  void indexIsCheckedAgainstItsOwnDimension(int y, int x) {
    byte[] roomy = new byte[18];
    var grid = ArraysTest_GridWriter.wrap(roomy, 6);

    assertThrows(IndexOutOfBoundsException.class, () -> grid.cell(y, x));
    assertThrows(IndexOutOfBoundsException.class, () -> grid.setCell(y, x, (byte) 9));
    assertThat(roomy).isEqualTo(new byte[18]);
  }

  @Test
  void textFitsOneElementAndNotTheWholeSlot() {
    byte[] bytes = bytes("41 42 43 00");
    var names = ArraysTest_NamesWriter.wrap(bytes);

    assertThat(names.name()).containsExactly("AB", "C").inOrder();
    assertRefused(bytes, () -> names.setName(0, "ABC"));
  }

  @Layout(size = 40_000_000, order = LITTLE_ENDIAN)
  interface Recording {
    @Slot(offset = 0, size = 40_000_000)
    @Count(20_000_000)
    short sample(int i);
  }

  @Test
  void openingAHugeArrayAllocatesNothingForItsElements() {
    byte[] bytes = new byte[40_000_000];
    bytes[39_999_999] = 1;
    // Once before the count starts, which would otherwise include loading the classes.
    assertThat(ArraysTest_RecordingReader.wrap(bytes).sample().get(19_999_999)).isEqualTo(256);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    List<Short> samples = ArraysTest_RecordingReader.wrap(bytes).sample();
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    assertThat(samples.size()).isEqualTo(20_000_000);
    assertThat(allocated).isLessThan(4_096);
  }
}
