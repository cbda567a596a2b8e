package dev.slotwise.caesar2.sample;

import static dev.slotwise.caesar2.sample.SampleProvince.FORT_X;
import static dev.slotwise.caesar2.sample.SampleProvince.FORT_Y;
import static dev.slotwise.caesar2.sample.SampleProvince.SEA_LANE_X;
import static dev.slotwise.caesar2.sample.SampleProvince.SEA_LANE_Y;

import dev.slotwise.caesar2.save.ArmyState;
import dev.slotwise.caesar2.save.ArmyType;
import dev.slotwise.caesar2.save.ArmyWriter;
import dev.slotwise.caesar2.save.CellRefs;
import dev.slotwise.caesar2.save.CenturyType;
import dev.slotwise.caesar2.save.Cohort;
import dev.slotwise.caesar2.save.Direction;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.Goods;
import dev.slotwise.caesar2.save.Morale;
import dev.slotwise.caesar2.save.Readiness;

/** Puts a cohort in the sample's fort, and a merchant ship on its sea. */
final class SampleArmies {
  private static final int MEN_PER_CENTURY = 60;
  private static final int HEAVY_CENTURIES = 4;
  private static final int LIGHT_CENTURIES = 2;

  private SampleArmies() {}

  static void place(GameStateWriter state) {
    muster(state, enlist(state, 1, FORT_Y, FORT_X));
    enlist(state, 2, 50, 48)
        .setType(ArmyType.MERCHANT_SHIP)
        .setStateIdx(ArmyState.SAILING_TO_PORT)
        .setWorldDir(Direction.WEST)
        .setCompassSide(Direction.EAST)
        .setHomeY(SEA_LANE_Y)
        .setHomeX(SEA_LANE_X)
        .setTraderBrings(Goods.SPICES);
  }

  private static ArmyWriter enlist(GameStateWriter state, int slot, int y, int x) {
    int cell = CellRefs.province(y, x);
    state.regionMap(y, x).setOccupant(slot);
    return state
        .armyList(slot)
        .setExists(true)
        .setY(y)
        .setX(x)
        .setMapRef(cell)
        .setFortRef(cell)
        .setHomeRef(cell)
        .setDepartureYear(state.year());
  }

  private static void muster(GameStateWriter state, ArmyWriter cohort) {
    int heavy = HEAVY_CENTURIES * MEN_PER_CENTURY;
    int light = LIGHT_CENTURIES * MEN_PER_CENTURY;
    cohort
        .setType(ArmyType.COHORT)
        .setCohortId(Cohort.PRIMA_COHORS)
        .setStateIdx(ArmyState.WAITING)
        .setMorale(Morale.GOOD)
        .setReadinessLevel(Readiness.ACCEPTABLE)
        .setNumRegulars(heavy)
        .setNumIrregulars(light)
        .setTotalTroops(heavy + light)
        .setNumCenturies(HEAVY_CENTURIES + LIGHT_CENTURIES);
    for (int century = 0; century < cohort.numCenturies(); century++) {
      cohort
          .centuries(century)
          .setType(
              century < HEAVY_CENTURIES ? CenturyType.HEAVY_INFANTRY : CenturyType.LIGHT_INFANTRY)
          .setFullStrength(1);
    }
    state
        .setTotalNoOfCohorts(1)
        .setTotalNoOfRegulars(heavy)
        .setTotalNoOfIrregulars(light)
        .setTotalNoOfSoldiers(heavy + light)
        .setCurrentNoOfRegulars(heavy)
        .setCurrentNoOfIrregulars(light)
        .setCurrentNoOfSoldiers(heavy + light)
        .setAverageCohortMorale(Morale.GOOD)
        .setAverageCohortReadiness(Readiness.ACCEPTABLE);
  }
}
