package dev.slotwise.caesar2.check;

import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.MessageSlot;
import java.util.List;

/** The rules for values of which a save has one. */
final class SettingRules {
  private SettingRules() {}

  static void check(GameStateReader state, Findings findings) {
    findings.range(Severity.CRASH, "ovMapMode", state.ovMapModeCode(), 0, 9);
    findings.range(Severity.CRASH, "zoomLevel", state.zoomLevel(), 0, 2);
    findings.range(Severity.CRASH, "freeMessagePtr", state.freeMessagePtr(), 0, 15);
    findings.range(Severity.CRASH, "showMessagePtr", state.showMessagePtr(), 0, 15);

    findings.range(Severity.ERROR, "mapMode", state.mapModeCode(), 0, 2);
    findings.range(Severity.ERROR, "month", state.monthCode(), 0, 11);
    findings.range(Severity.ERROR, "skillLevel", state.skillLevelCode(), 0, 4);
    findings.range(Severity.ERROR, "provinceIs", state.provinceIsCode(), 0, 43);
    findings.range(Severity.ERROR, "playerRank", state.playerRankCode(), 0, 10);

    findings.range(Severity.WARNING, "popTaxRate", state.popTaxRate(), 0, 25);
    findings.range(Severity.WARNING, "indTaxRate", state.indTaxRate(), 0, 25);
    findings.range(Severity.WARNING, "conscriptionRate", state.conscriptionRate(), 0, 50);
    findings.range(Severity.WARNING, "empireRating", state.empireRating(), 0, 100);
    findings.range(Severity.WARNING, "peaceRating", state.peaceRating(), 0, 100);
    findings.range(Severity.WARNING, "prosperityRating", state.prosperityRating(), 0, 100);
    findings.range(Severity.WARNING, "cultureRating", state.cultureRating(), 0, 100);
    findings.range(Severity.WARNING, "averageRating", state.averageRating(), 0, 100);
    findings.range(Severity.WARNING, "evolveClock", state.evolveClock(), 0, 214);
    if (!List.of(0, 2, 4, 6).contains(state.mapDirection())) {
      findings.add(
          Severity.WARNING, "mapDirection", state.mapDirection(), "is normally 0, 2, 4 or 6");
    }
    staleCopies(state, findings);
  }

  private static void staleCopies(GameStateReader state, Findings findings) {
    copy(findings, "zoomLevelStale", state.zoomLevelStale(), "zoomLevel", state.zoomLevel());
    copy(
        findings,
        "conscriptionRateStale",
        state.conscriptionRateStale(),
        "conscriptionRate",
        state.conscriptionRate());
    for (int slot = 0; slot < GameStateOffsets.MESSAGE_LIST_STALE_COUNT; slot++) {
      MessageSlot stale = state.messageListStale(slot);
      MessageSlot live = state.messageList(slot);
      Findings inStale = findings.in("messageListStale", slot);
      copy(inStale, "msg", stale.msg(), "messageList[" + slot + "].msg", live.msg());
      copy(inStale, "param", stale.param(), "messageList[" + slot + "].param", live.param());
    }
  }

  private static void copy(Findings findings, String loser, int lost, String winner, int loaded) {
    if (lost != loaded) {
      findings.add(
          Severity.NOTE,
          loser,
          lost,
          "the game ignores this copy, and loads state." + winner + " = " + loaded);
    }
  }
}
