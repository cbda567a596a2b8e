package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Range;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the sample to the rules that real saves keep. */
class SampleSaveTest {
  private final SaveGameReader save = SampleSave.create();
  private final GameStateReader state = save.state();

  @Test
  void everySampleIsEqualAndItsOwn() {
    SaveGameWriter other = SampleSave.create();
    assertThat(other).isEqualTo(save);

    other.state().setDenarii(-1);
    assertThat(other).isNotEqualTo(save);
  }

  @Test
  void settingsAreInRange() {
    for (Optional<?> coded :
        List.of(
            state.mapMode(),
            state.ovMapMode(),
            state.month(),
            state.skillLevel(),
            state.provinceIs(),
            state.playerRank())) {
      assertThat(coded).isPresent();
    }
    assertAllUpTo(2, state.zoomLevel());
    assertAllUpTo(15, state.freeMessagePtr(), state.showMessagePtr());
    assertAllUpTo(25, state.popTaxRate(), state.indTaxRate());
    assertAllUpTo(50, state.conscriptionRate());
    assertAllUpTo(
        100,
        state.empireRating(),
        state.peaceRating(),
        state.prosperityRating(),
        state.cultureRating());
    assertAllUpTo(214, state.evolveClock());
    assertThat(state.mapDirection()).isAnyOf(0, 2, 4, 6);
  }

  @Test
  void staleCopiesAgree() {
    assertThat(state.zoomLevelStale()).isEqualTo(state.zoomLevel());
    assertThat(state.conscriptionRateStale()).isEqualTo(state.conscriptionRate());
    assertThat(state.messageListStale()).isEqualTo(state.messageList().subList(0, 8));
    assertThat(state.asByteBuffer().slice(219_652, 128))
        .isEqualTo(state.asByteBuffer().slice(219_792, 128));
  }

  @Test
  void citizensStandOnTheRoadsThatNameThem() {
    int[] live = IntStream.range(0, 201).filter(slot -> state.citizenList(slot).exists()).toArray();

    assertThat(live).isNotEmpty();
    assertThat(state.citizenList(0).exists()).isFalse();
    for (int slot : live) {
      Citizen citizen = state.citizenList(slot);
      CityCell cell = state.cityMap(citizen.y(), citizen.x());
      assertThat(citizen.type()).isPresent();
      assertThat(citizen.stateIdx()).isPresent();
      assertThat(citizen.mapRef()).isEqualTo((citizen.y() * 80 + citizen.x()) * 20);
      assertThat(cell.road()).isTrue();
      assertThat(cell.citizenA()).isEqualTo(slot);
    }
  }

  @Test
  void cohortIsOnLandAndShipAtSea() {
    List<? extends Army> live = state.armyList().stream().filter(Army::exists).toList();

    assertThat(live.stream().map(army -> army.type().orElseThrow()).toList())
        .containsExactly(ArmyType.COHORT, ArmyType.MERCHANT_SHIP);
    for (Army army : live) {
      assertThat(army.stateIdx()).isPresent();
      assertThat(army.cohortId()).isPresent();
      assertThat(army.mapRef()).isEqualTo((army.y() * 60 + army.x()) * 8);
      assertThat(state.regionMap(army.y(), army.x()).sea())
          .isEqualTo(army.type().orElseThrow() == ArmyType.MERCHANT_SHIP);
    }
  }

  @Test
  void historyRisesByAYearUpToThePresent() {
    assertThat(state.historyEndPtr()).isEqualTo(state.historyEntries());
    assertThat(save.historyByDate().stream().map(HistoryRow::year).toList())
        .isEqualTo(IntStream.rangeClosed(state.year() - 35, state.year()).boxed().toList());
  }

  @Test
  void mapsHoldATownAndItsCountryside() {
    assertThat(
            state.cityMap().stream().map(cell -> cell.baseKind().orElseThrow()).distinct().toList())
        .containsAtLeast(
            CityKind.RIVER,
            CityKind.ROAD_OVER_RIVER,
            CityKind.ROAD,
            CityKind.ONE_HUT,
            CityKind.SIMPLE_DOMUS,
            CityKind.TEMPLE,
            CityKind.PALATINE_FORUM,
            CityKind.RESERVOIR,
            CityKind.WALL);
    assertThat(
            state.regionMap().stream()
                .map(cell -> cell.baseKind().orElseThrow())
                .distinct()
                .toList())
        .containsAtLeast(RegionKind.SEA, RegionKind.HILL, RegionKind.PLAYERS_CITY, RegionKind.FORT);
  }

  @Test
  void everyBuildingIsWholeAndOffTheRoads() {
    for (int y = 0; y < 80; y++) {
      for (int x = 0; x < 80; x++) {
        CityCell first = state.cityMap(y, x);
        if (first.hasBuilding() && first.part() == 0) {
          assertWholeBuilding(y, x);
        }
      }
    }
  }

  private void assertWholeBuilding(int y, int x) {
    CityCell first = state.cityMap(y, x);
    int side = first.footprint().map(CityFootprint::side).orElse(1);
    for (int part = 0; part < side * side; part++) {
      CityCell cell = state.cityMap(y + part / side, x + part % side);
      assertWithMessage("part %s of the building at x %s, y %s", part, x, y)
          .that(List.of(cell.baseKind(), cell.part(), cell.terrain()))
          .isEqualTo(List.of(first.baseKind(), part, 0x01));
    }
  }

  private static void assertAllUpTo(int max, int... values) {
    for (int value : values) {
      assertThat(value).isIn(Range.closed(0, max));
    }
  }
}
