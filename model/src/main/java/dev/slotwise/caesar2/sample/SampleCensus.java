package dev.slotwise.caesar2.sample;

import dev.slotwise.caesar2.save.CityCell;
import dev.slotwise.caesar2.save.CityKind;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.GameStateWriter;
import java.util.function.Predicate;

/** Counts what stands in the sample's city, so that its census agrees with its map. */
final class SampleCensus {
  private SampleCensus() {}

  static void take(GameStateWriter state) {
    int shrines = buildings(state, CityKind.SHRINE);
    int temples = buildings(state, CityKind.TEMPLE);
    int basilicas = buildings(state, CityKind.BASILICA);
    state
        .setRoadRunningCount(cells(state, CityCell::road))
        .setStructureRunningCount(cells(state, CityCell::wall))
        .setSmallTemplesCount(shrines)
        .setMedTemplesCount(temples)
        .setLargeTemplesCount(basilicas)
        .setTemplesCount(shrines + temples + basilicas)
        .setFountainsCount(
            buildings(state, CityKind.SIMPLE_FOUNTAIN) + buildings(state, CityKind.LARGE_FOUNTAIN))
        .setBathsCount(buildings(state, CityKind.BATHS))
        .setLargeForumsCount(buildings(state, CityKind.PALATINE_FORUM))
        .setFortsCount(buildings(state, CityKind.TOWER))
        .setPrefecturesCount(buildings(state, CityKind.PREFECTURE))
        .setBarracksCount(buildings(state, CityKind.BARRACKS))
        .setHospitalsCount(buildings(state, CityKind.HOSPITAL))
        .setGrammaticusCount(buildings(state, CityKind.GRAMMATICUS))
        .setTheatreCount(buildings(state, CityKind.THEATRE))
        .setArenaCount(buildings(state, CityKind.ARENA))
        .setBusinessCount(buildings(state, CityKind.BUSINESS))
        .setMarketCount(buildings(state, CityKind.MARKET));
  }

  // Every cell of a building carries its kind, so only the first one counts.
  private static int buildings(GameStateReader state, CityKind kind) {
    return cells(state, cell -> cell.part() == 0 && cell.baseKind().orElseThrow() == kind);
  }

  private static int cells(GameStateReader state, Predicate<CityCell> counted) {
    return (int) state.cityMap().stream().filter(counted).count();
  }
}
