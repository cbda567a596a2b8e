package dev.slotwise.caesar2.check;

import dev.slotwise.caesar2.save.ArmyReader;
import dev.slotwise.caesar2.save.BattleCellOffsets;
import dev.slotwise.caesar2.save.CitizenReader;
import dev.slotwise.caesar2.save.CityCell;
import dev.slotwise.caesar2.save.CityCellOffsets;
import dev.slotwise.caesar2.save.FigureReader;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.RegionCellOffsets;

/** The rules for live citizens, armies and battle figures, and for what refers to them. */
final class WalkerRules {
  /** A square grid, into which a {@code mapRef} is a byte offset. */
  private record Ground(String name, int side, int cellSize) {
    void checkRef(Findings findings, int ref, int y, int x) {
      int last = (side * side - 1) * cellSize;
      if (ref < 0 || ref > last || ref % cellSize != 0) {
        findings.add(
            Severity.CRASH,
            "mapRef",
            ref,
            "must be a " + name + " cell: a multiple of " + cellSize + " from 0 to " + last);
        return;
      }
      int refY = ref / cellSize / side;
      int refX = ref / cellSize % side;
      if (refY != y || refX != x) {
        findings.add(
            Severity.WARNING,
            "mapRef",
            ref,
            "is the cell at x "
                + refX
                + ", y "
                + refY
                + ", but the record has x "
                + x
                + ", y "
                + y);
      }
    }
  }

  private static final Ground CITY =
      new Ground("city", GameStateOffsets.CITY_MAP_COUNT_0, CityCellOffsets.SIZE);
  private static final Ground PROVINCE =
      new Ground("province", GameStateOffsets.REGION_MAP_COUNT_0, RegionCellOffsets.SIZE);
  private static final Ground BATTLE =
      new Ground("battle", GameStateOffsets.BATTLE_MAP_COUNT_0, BattleCellOffsets.SIZE);
  private static final int LAST_CITIZEN = GameStateOffsets.CITIZEN_LIST_COUNT - 1;
  private static final int LAST_ARMY = GameStateOffsets.ARMY_LIST_COUNT - 1;

  private WalkerRules() {}

  static void check(GameStateReader state, Findings findings) {
    citizens(state, findings);
    armies(state, findings);
    figures(state, findings);
    cityCells(state, findings);
    routes(state, findings);
  }

  private static void citizens(GameStateReader state, Findings findings) {
    if (state.citizenList(0).exists()) {
      findings
          .in("citizenList", 0)
          .add(Severity.ERROR, "exists", 1, "must be 0: slot 0 stands for no citizen");
    }
    for (int slot = 0; slot <= LAST_CITIZEN; slot++) {
      CitizenReader citizen = state.citizenList(slot);
      if (citizen.exists()) {
        Findings own = findings.in("citizenList", slot);
        own.range(Severity.CRASH, "stateIdx", citizen.stateIdxCode(), 0, 12);
        own.range(Severity.WARNING, "type", citizen.typeCode(), 1, 7);
        CITY.checkRef(own, citizen.mapRef(), citizen.y(), citizen.x());
      }
    }
  }

  private static void armies(GameStateReader state, Findings findings) {
    for (int slot = 0; slot <= LAST_ARMY; slot++) {
      ArmyReader army = state.armyList(slot);
      if (army.exists()) {
        Findings own = findings.in("armyList", slot);
        own.range(Severity.CRASH, "stateIdx", army.stateIdxCode(), 0, 16);
        own.range(Severity.CRASH, "cohortId", army.cohortIdCode(), 0, 9);
        own.range(Severity.WARNING, "type", army.typeCode(), 1, 8);
        PROVINCE.checkRef(own, army.mapRef(), army.y(), army.x());
      }
    }
  }

  private static void figures(GameStateReader state, Findings findings) {
    for (int slot = 0; slot < GameStateOffsets.FIGURE_LIST_COUNT; slot++) {
      FigureReader figure = state.figureList(slot);
      if (figure.exists()) {
        Findings own = findings.in("figureList", slot);
        own.range(Severity.CRASH, "stateIdx", figure.stateIdxCode(), 0, 16);
        own.range(Severity.WARNING, "spriteType", figure.spriteTypeCode(), 1, 17);
        BATTLE.checkRef(own, figure.mapRef(), figure.gridY(), figure.gridX());
      }
    }
  }

  private static void cityCells(GameStateReader state, Findings findings) {
    for (int y = 0; y < CITY.side(); y++) {
      for (int x = 0; x < CITY.side(); x++) {
        CityCell cell = state.cityMap(y, x);
        Findings own = findings.in("cityMap", y, x);
        own.range(Severity.WARNING, "citizenA", cell.citizenA(), 0, LAST_CITIZEN);
        own.range(Severity.WARNING, "citizenB", cell.citizenB(), 0, LAST_CITIZEN);
      }
    }
  }

  private static void routes(GameStateReader state, Findings findings) {
    for (int cohort = 0; cohort < GameStateOffsets.ARMY_ROUTES_COUNT; cohort++) {
      int target = state.armyRoutes(cohort).targetArmy();
      if ((target & 0xFFFF) > LAST_ARMY) {
        findings
            .in("armyRoutes", cohort)
            .add(
                Severity.WARNING,
                "targetArmy",
                target,
                "its low 16 bits are normally 0 to " + LAST_ARMY);
      }
    }
  }
}
