package dev.slotwise.caesar2.sample;

import dev.slotwise.caesar2.save.EmpireStatus;
import dev.slotwise.caesar2.save.EmpireWon;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.Month;
import dev.slotwise.caesar2.save.Province;
import dev.slotwise.caesar2.save.Rank;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.caesar2.save.SkillLevel;
import java.nio.ByteBuffer;

/** Fills in the sample save. Users reach it through {@code SampleSave.create()}. */
public final class SampleGame {
  private static final int CAREER_START = -300;
  private static final int YEAR = -214;
  private static final int YEARS_IN_PROVINCE = 36;
  private static final int NO_ACCIDENT = 999_999;
  private static final int NO_BOOKMARK = -1;

  private SampleGame() {}

  /** Makes the sample afresh. Its bytes are the same on every call and every machine. */
  public static SaveGameWriter create() {
    SaveGameWriter save = SaveGameWriter.create();
    GameStateWriter state = save.state();
    setCareer(state);
    setPolicies(state);
    clearAlerts(state);
    SampleCity.build(state);
    SampleCensus.take(state);
    SampleWalkers.place(state);
    SampleProvince.build(state);
    SampleArmies.place(state);
    SampleHistory.write(save, YEARS_IN_PROVINCE);
    copyIndustry(state);
    return save;
  }

  private static void setCareer(GameStateWriter state) {
    state
        .setStartYear(CAREER_START)
        .setYear(YEAR)
        .setMonth(Month.MARCH)
        .setYearsElapsed(YEAR - CAREER_START)
        .setYearsElapsedInRegion(YEARS_IN_PROVINCE)
        .setSkillLevel(SkillLevel.NORMAL)
        .setPlayerRank(Rank.DECURION)
        .setPlayersDenarii(2_140)
        .setImperialFavour(118)
        .setProvinceIs(Province.SICILIA)
        .setCompletedProvinces(1)
        .setEmpire(Province.LATIUM.index(), EmpireStatus.ROMAN)
        .setEmpireWon(Province.LATIUM.index(), EmpireWon.HOME_OF_THE_EMPEROR)
        .setEmpire(Province.CAMPANIA.index(), EmpireStatus.ROMAN)
        .setEmpireWonCode(Province.CAMPANIA.index(), YEAR - CAREER_START - YEARS_IN_PROVINCE);
    state
        .setEmpireRating(42)
        .setPeaceRating(61)
        .setPaxRomanum(610)
        .setProsperityRating(38)
        .setCultureRating(47)
        .setAverageRating(47);
  }

  private static void setPolicies(GameStateWriter state) {
    state
        .setPopTaxRate(6)
        .setIndTaxRate(5)
        .setIncomeMultiple(600)
        .setEmploymentRate(94)
        .setPlayersSalary(10)
        .setConscriptionRate(8)
        .setConscriptionRateStale(8);
  }

  // Zero is a real cell in these slots, so "none" has to be written.
  private static void clearAlerts(GameStateWriter state) {
    state
        .setRoadAccident(NO_ACCIDENT)
        .setFireAccident(NO_ACCIDENT)
        .setWallAccident(NO_ACCIDENT)
        .setRegionAccident(NO_ACCIDENT)
        .setPlagueAccident(NO_ACCIDENT)
        .setRevoltAccident(NO_ACCIDENT);
    for (int slot = 0; slot < GameStateOffsets.CITY_FLAG_LIST_COUNT; slot++) {
      state
          .setCityFlagList(slot, NO_BOOKMARK)
          .setProvFlagList(slot, NO_BOOKMARK)
          .setDangerFlagList(slot, NO_BOOKMARK);
    }
  }

  // The game saves the start of this entry twice.
  private static void copyIndustry(GameStateWriter state) {
    ByteBuffer bytes = state.asByteBuffer();
    for (int i = 0; i < GameStateOffsets.INDUSTRY_STALE_COUNT; i++) {
      state.setIndustryStale(
          i, Byte.toUnsignedInt(bytes.get(GameStateOffsets.INDUSTRY_OFFSET + i)));
    }
  }
}
