package dev.slotwise.caesar2.check;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.ArmyWriter;
import dev.slotwise.caesar2.save.CitizenWriter;
import dev.slotwise.caesar2.save.FigureWriter;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveCheckTest {
  private final SaveGameWriter save = SampleSave.create();
  private final GameStateWriter state = save.state();

  @Test
  void sampleBreaksNoRule() {
    assertThat(found()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "CRASH, ovMapMode, 1, 1, 9",
    "CRASH, zoomLevel, 3, 1, 2",
    "CRASH, freeMessagePtr, 207964, 4, 15",
    "CRASH, showMessagePtr, 207968, 4, 15",
    "ERROR, mapMode, 0, 1, 2",
    "ERROR, month, 207332, 4, 11",
    "ERROR, skillLevel, 207295, 1, 4",
    "ERROR, provinceIs, 208216, 4, 43",
    "ERROR, playerRank, 219340, 4, 10",
    "ERROR, historyEndPtr, 219780, 4, 199",
    "ERROR, historyEntries, 219788, 4, 200",
    "WARNING, popTaxRate, 207344, 4, 25",
    "WARNING, indTaxRate, 207348, 4, 25",
    "WARNING, conscriptionRate, 208104, 4, 50",
    "WARNING, empireRating, 219320, 4, 100",
    "WARNING, peaceRating, 219324, 4, 100",
    "WARNING, prosperityRating, 219328, 4, 100",
    "WARNING, cultureRating, 219332, 4, 100",
    "WARNING, averageRating, 220828, 4, 100",
    "WARNING, evolveClock, 207324, 4, 214",
    "WARNING, cityMap[0][1].citizenA, 50422, 1, 200",
    "WARNING, cityMap[79][79].citizenB, 178383, 1, 200",
    "WARNING, armyRoutes[9].targetArmy, 50057, 4, 25"
  })
  void valueIsReportedJustOutsideItsRange(
      Severity severity, String slot, int offset, int size, int most) {
    String expected = severity + " state." + slot + "=";
    for (int value : new int[] {-1, 0, most, most + 1}) {
      for (int i = 0; i < size; i++) {
        save.asByteBuffer().put(offset + i, (byte) (value >> (8 * i)));
      }
      assertWithMessage("%s", value)
          .that(found().stream().filter(line -> line.startsWith(expected)).count())
          .isEqualTo(value < 0 || value > most ? 1 : 0);
    }
    assertThat(found()).contains(expected + (most + 1));
  }

  @Test
  void directionIsOneOfFour() {
    for (int direction = -2; direction <= 8; direction++) {
      state.setMapDirection(direction);
      assertThat(found().isEmpty())
          .isEqualTo(direction >= 0 && direction <= 6 && direction % 2 == 0);
    }
  }

  @Test
  void liveWalkersMayReachEachLimitButNotPassIt() {
    CitizenWriter citizen =
        state.citizenList(200).setExists(true).setX(79).setY(79).setMapRef(127_980);
    ArmyWriter army = state.armyList(25).setExists(true).setX(36).setY(27).setMapRef(13_248);
    FigureWriter figure =
        state.figureList(200).setExists(true).setGridX(51).setGridY(1).setMapRef(412);
    citizen.setStateIdxCode(12).setTypeCode(7);
    army.setStateIdxCode(16).setTypeCode(8).setCohortIdCode(9);
    figure.setStateIdxCode(16).setSpriteTypeCode(17);
    assertThat(found()).isEmpty();

    citizen.setStateIdxCode(13).setTypeCode(8);
    army.setStateIdxCode(17).setTypeCode(9).setCohortIdCode(10);
    figure.setStateIdxCode(17).setSpriteTypeCode(18);
    assertThat(found())
        .containsExactly(
            "CRASH state.citizenList[200].stateIdx=13",
            "CRASH state.armyList[25].stateIdx=17",
            "CRASH state.armyList[25].cohortId=10",
            "CRASH state.figureList[200].stateIdx=17",
            "WARNING state.citizenList[200].type=8",
            "WARNING state.armyList[25].type=9",
            "WARNING state.figureList[200].spriteType=18")
        .inOrder();

    citizen.setExists(false);
    army.setExists(false);
    figure.setExists(false);
    assertThat(found()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "CRASH, -20, -8, -4",
    "CRASH, 128000, 28800, 10816",
    "CRASH, 8, 4, 2",
    "WARNING, 127980, 28792, 10812",
    "WARNING, 20, 8, 4",
    "WARNING, 1600, 480, 208"
  })
  void referenceOffTheGridCanCrashAndOneToAnotherCellIsAWarning(
      Severity severity, int city, int province, int battle) {
    state.citizenList(150).setExists(true).setTypeCode(1).setMapRef(city);
    state.armyList(9).setExists(true).setTypeCode(1).setMapRef(province);
    state.figureList(9).setExists(true).setSpriteTypeCode(4).setMapRef(battle);

    assertThat(found())
        .containsExactly(
            severity + " state.citizenList[150].mapRef=" + city,
            severity + " state.armyList[9].mapRef=" + province,
            severity + " state.figureList[9].mapRef=" + battle);
  }

  @Test
  void citizenSlotZeroMustBeFree() {
    state.citizenList(0).setExists(true);
    assertThat(found())
        .containsExactly(
            "ERROR state.citizenList[0].exists=1", "WARNING state.citizenList[0].type=0");
  }

  @Test
  void differingCopiesAreOnlyNotes() {
    state
        .setZoomLevelStale(9)
        .setConscriptionRateStale(99)
        .messageListStale(7)
        .setMsg(3)
        .setParam(4);
    assertThat(found())
        .containsExactly(
            "NOTE state.zoomLevelStale=9",
            "NOTE state.conscriptionRateStale=99",
            "NOTE state.messageListStale[7].msg=3",
            "NOTE state.messageListStale[7].param=4");
  }

  @Test
  void fullHistoryRisesRoundTheRingToThePresent() {
    state.setHistoryEntries(200).setHistoryEndPtr(5).setYear(49);
    for (int age = 0; age < 200; age++) {
      save.history().rows((5 + age) % 200).setYear(age - 150);
    }
    assertThat(found()).isEmpty();

    state.setYear(50);
    save.history().rows(5).setYear(-160);
    assertThat(found())
        .containsExactly("WARNING history.rows[6].year=-149", "WARNING history.rows[4].year=49");
  }

  @Test
  void historyThatIsNotFullEndsAtItsCount() {
    state.setHistoryEntries(30);
    assertThat(found()).containsExactly("WARNING state.historyEndPtr=36");
    state.setHistoryEntries(0).setHistoryEndPtr(0);
    assertThat(found()).isEmpty();
  }

  @Test
  void whatRealSavesBreakIsLeftAlone() {
    state
        .setPopulation(9561)
        .setYearsElapsed(3)
        .setThisYearsDenarii(1)
        .setHistoryStartPtr(7)
        .setOurBattleArmyStale(9)
        .setIndustryStale(0, 77);
    state.armyList(1).setTargetX(127).setTargetY(-128);
    state.armyRoutes(0).setTargetArmy(0xABCD_0019);
    for (int offset = 221_473; offset < 221_745; offset++) {
      save.asByteBuffer().put(offset, (byte) 0xEE);
    }
    assertThat(found()).isEmpty();
  }

  @Test
  void noiseIsReportedWorstFirst() {
    byte[] noise = new byte[225_745];
    new Random(5).nextBytes(noise);
    List<Severity> severities =
        SaveCheck.findings(SaveGameReader.wrap(noise)).stream().map(Finding::severity).toList();

    assertThat(severities).containsAtLeastElementsIn(Severity.values());
    assertThat(severities).isInOrder();
  }

  private List<String> found() {
    return SaveCheck.findings(save).stream()
        .map(finding -> finding.severity() + " " + finding.path() + "=" + finding.value())
        .toList();
  }
}
