package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.caesar2.save.HistoryReader;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.Province;
import dev.slotwise.caesar2.save.RegionKind;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGameReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedFilesTest {
  @Test
  void publishedNumbersFallInTheirBalanceTables(@TempDir Path folder) throws IOException {
    ByteBuffer bytes = MadeUpFiles.zeros(4_360);
    bytes.asIntBuffer().put(new int[] {20, 15, 10, 5, 2, 20_000, 15_000, 12_000, 7_000, 5_000});
    bytes.putInt(4_080, 8_000).putInt(4_084, 5_000).putInt(4_088, 3_000);

    Landmarks.checkBalanceTables(Files.write(folder.resolve("C2MODEL.DAT"), bytes.array()));
  }

  @Test
  void provinceMapsRunRowByRowAt3600BytesEach() {
    byte[] bytes = new byte[158_400];
    bytes[3_600 * 3 + 60 * 5 + 7] = (byte) 0x92;

    assertThat(RegionsReader.wrap(bytes).mapOf(Province.SICILIA).tiles(5, 7))
        .hasValue(RegionKind.PLAYERS_CITY);
  }

  @ParameterizedTest
  @CsvSource({"0,0,0,0x000000", "63,32,1,0xFF8204", "16,15,63,0x413CFF", "0,255,64,0x00FF00"})
  void colourIsWidenedToEightBitsAChannel(int red, int green, int blue, int rgb) {
    assertThat(PaletteColourReader.wrap(new byte[] {(byte) red, (byte) green, (byte) blue}).rgb())
        .isEqualTo(rgb);
  }

  @Test
  void wrappedHistoryIsOrderedByYearAndKeepsYearZero() {
    ByteBuffer ring = MadeUpFiles.zeros(4_000);
    for (int age = 0; age < 230; age++) {
      ring.putInt(age % 200 * 20, 500).putInt(age % 200 * 20 + 16, age - 100);
    }

    assertThat(yearsIn(ring)).isEqualTo(IntStream.range(-70, 130).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4, 8, 12, 16})
  void historyRowWithAnyOneFigureIsUsed(int offset) {
    assertThat(yearsIn(MadeUpFiles.zeros(4_000).putInt(60 + offset, -1))).hasSize(1);
  }

  @Test
  void historyCutFromASaveHasTheOrderThatTheSaveGives() {
    SaveGameReader save = SampleSave.create();
    byte[] file = Arrays.copyOfRange(save.toByteArray(), 221_745, 225_745);

    assertThat(HistoryOrder.byYear(HistoryReader.wrap(file))).isEqualTo(save.historyByDate());
  }

  private static List<Integer> yearsIn(ByteBuffer ring) {
    return HistoryOrder.byYear(HistoryReader.wrap(ring)).stream().map(HistoryRow::year).toList();
  }
}
