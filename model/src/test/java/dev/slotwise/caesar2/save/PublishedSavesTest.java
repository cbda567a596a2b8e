package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Bytes and figures of real saves, as published by Felipe-Dex/caesar2-re. No real save is at hand,
 * so each test lays its fragment into an empty file at literal offsets.
 */
class PublishedSavesTest {
  private final ByteBuffer file = ByteBuffer.allocate(225_745).order(LITTLE_ENDIAN);
  private final SaveGameReader save = SaveGameReader.wrap(file.array());
  private final GameStateReader state = save.state();

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "FELIPE01, 00 04 00 00 00 00 00 00 32 00 00 00 36 00 00 00, 4, 0, 50, 54",
    "FELIPE02, 00 04 00 00 00 00 00 00 1d 00 00 00 38 00 00 00, 4, 0, 29, 56",
    "LASTYEAR, 00 00 01 01 00 00 00 00 21 00 00 00 12 00 00 00, 0, 1, 33, 18"
  })
  void firstBytesGiveTheView(String name, String hex, int overlay, int zoom, int pmX, int pmY) {
    lay(0, hex);

    assertThat(state.mapMode()).hasValue(MapMode.CITY);
    assertThat(state.ovMapModeCode()).isEqualTo(overlay);
    assertThat(state.zoomLevel()).isEqualTo(zoom);
    assertThat(state.pmX()).isEqualTo(pmX);
    assertThat(state.pmY()).isEqualTo(pmY);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "FELIPE01, 2, March 258 BC, 42, -299, 12700, 19098, 6195, 2996, -258",
    "FELIPE02, 0, January 228 BC, 29, -256, 8435, 20187, 4833, 1171, -228",
    "LASTYEAR, 0, January 296 BC, 4, -299, 334, 10985, 86, 7, -296",
    "20230610, 10, November 269 BC, 31, -299, 8172, 17847, 4149, 2403, -269",
    "ACHEA23, 0, January 187 BC, 36, -222, 9521, 28561, 5209, 2797, -187"
  })
  void historyRunsFromTheFirstYearToTheNewestRow(
      String name,
      int month,
      String date,
      int rows,
      int firstYear,
      int population,
      int denarii,
      int popTax,
      int indTax,
      int year) {
    layInts(207_328, year, month);
    layInts(219_780, rows, 0, rows);
    for (int row = 0; row < rows; row++) {
      layInts(221_745 + row * 20 + 16, firstYear + row);
    }
    layInts(221_745 + (rows - 1) * 20, population, denarii, popTax, indTax);

    List<HistoryRow> history = save.historyByDate();

    assertThat(state.date().toString()).isEqualTo(date);
    assertThat(history).hasSize(rows);
    assertThat(history.get(0).year()).isEqualTo(firstYear);
    assertThat(figures(history.get(rows - 1)))
        .containsExactly(population, denarii, popTax, indTax, year)
        .inOrder();
  }

  @Test
  void achaeaIsIn187BcWithItsNewestRowAt222445() {
    lay(207_328, "45 ff ff ff");
    layInts(219_780, 36, 0, 36);
    layInts(222_445, 9521, 28_561, 5209, 2797, -187);

    assertThat(state.year()).isEqualTo(-187);
    assertThat(figures(save.historyByDate().get(35)))
        .containsExactly(9521, 28_561, 5209, 2797, -187)
        .inOrder();
  }

  @Test
  void achaeaShowsWhatTheGamesScreensShowed() {
    lay(207_295, "02");
    layInts(207_340, 28_561, 4, 7);
    layInts(207_356, 9561);
    layInts(208_216, 15);
    layInts(219_320, 94, 98, 71, 34);
    layInts(219_340, 2);
    layInts(219_476, -300, 111);
    layInts(221_160, 15_279);

    assertThat(state.denarii()).isEqualTo(28_561);
    assertThat(state.population()).isEqualTo(9561);
    assertThat(List.of(state.popTaxRate(), state.indTaxRate())).containsExactly(4, 7).inOrder();
    assertThat(state.skillLevel()).hasValue(SkillLevel.NORMAL);
    assertThat(state.playerRank()).hasValue(Rank.APPARITOR);
    assertThat(state.provinceIs()).hasValue(Province.ACHAEA);
    assertThat(state.playersDenarii()).isEqualTo(15_279);
    assertThat(
            List.of(
                state.empireRating(),
                state.peaceRating(),
                state.prosperityRating(),
                state.cultureRating()))
        .containsExactly(94, 98, 71, 34)
        .inOrder();
    assertThat(state.startYear()).isEqualTo(-300);
    assertThat(state.yearsElapsed()).isEqualTo(111);
  }

  @Test
  void achaeasFirstArmyIsACohort() {
    int army = 16 + 175;
    lay(army, "01 00 00 00 01 00 24 1b");
    layInts(army + 8, 13_248);
    layInts(army + 130, 1330);

    Army cohort = state.armyList(1);

    assertThat(cohort.exists()).isTrue();
    assertThat(cohort.type()).hasValue(ArmyType.COHORT);
    assertThat(List.of(cohort.x(), cohort.y())).containsExactly(36, 27).inOrder();
    assertThat(cohort.mapRef()).isEqualTo(CellRefs.province(27, 36));
    assertThat(cohort.numRegulars()).isEqualTo(1330);
  }

  @Test
  void reservoirInTheCornerOfANewCity() {
    lay(50_395, "be 80 00 20 6e 00 00 00 00 6e");

    CityCell cell = state.cityMap(0, 0);

    assertThat(cell.baseKind()).hasValue(CityKind.RESERVOIR);
    assertThat(cell.footprint()).hasValue(CityFootprint.ONE_BY_ONE);
    assertThat(cell.group()).isEmpty();
    assertThat(cell.reservoir()).isTrue();
    assertThat(cell.waterNetwork()).isTrue();
    assertThat(cell.sprite()).isEqualTo(0x6e);
  }

  @Test
  void riverOnTheNorthEdgeOfANewCity() {
    lay(51_475, "26 10");

    CityCell cell = state.cityMap(0, 54);

    assertThat(cell.baseKind()).hasValue(CityKind.RIVER);
    assertThat(cell.river()).isTrue();
    assertThat(cell.road()).isFalse();
  }

  private static List<Integer> figures(HistoryRow row) {
    return List.of(
        row.population(), row.denarii(), row.accountPopTax(), row.accountIndTax(), row.year());
  }

  private void lay(int offset, String hex) {
    file.put(offset, HexFormat.ofDelimiter(" ").parseHex(hex));
  }

  private void layInts(int offset, int... values) {
    for (int i = 0; i < values.length; i++) {
      file.putInt(offset + i * Integer.BYTES, values[i]);
    }
  }
}
