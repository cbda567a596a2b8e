package dev.slotwise.caesar2.sample;

import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.SaveGameWriter;

/** Makes up the sample's past: a town that spends its grant, suffers a plague, and recovers. */
final class SampleHistory {
  private static final int STARTING_GRANT = 12_000;
  private static final int FULL_POPULATION = 5_200;
  private static final int PLAGUE_YEAR = 19;
  private static final int FOUNDING_YEARS = 12;

  private SampleHistory() {}

  /** Writes a row for each of the years up to the present one, and the figures that follow. */
  static void write(SaveGameWriter save, int years) {
    GameStateWriter state = save.state();
    int population = 240;
    int denarii = STARTING_GRANT;
    for (int row = 0; row < years; row++) {
      population += row == PLAGUE_YEAR ? -population / 4 : growth(population);
      int popTax = population * state.popTaxRate() / 11;
      int indTax = Math.max(0, population - 600) * state.indTaxRate() / 24;
      int construction = row < FOUNDING_YEARS ? 1_050 : 400 + row % 5 * 220;
      int operating = 150 + population * 2 / 5;
      int surplus = popTax + indTax - construction - operating;
      denarii += surplus;
      save.history()
          .rows(row)
          .setYear(state.year() - years + 1 + row)
          .setPopulation(population)
          .setDenarii(denarii)
          .setAccountPopTax(popTax)
          .setAccountIndTax(indTax);
      state
          .setAccountPopTax(popTax)
          .setAccountIndTax(indTax)
          .setAccountConstructionCost(construction)
          .setAccountOperatingCost(operating)
          .setAccountTotal(surplus);
    }
    state.setHistoryEntries(years).setHistoryEndPtr(years);
    carryForward(state, save.history().rows(years - 2), save.history().rows(years - 1));
  }

  private static int growth(int population) {
    return population * (FULL_POPULATION - population) / FULL_POPULATION / 4;
  }

  private static void carryForward(GameStateWriter state, HistoryRow before, HistoryRow latest) {
    state
        .setLastYearsPopulation(before.population())
        .setLastYearsDenarii(before.denarii())
        .setLastYearsPopTax(before.accountPopTax())
        .setLastYearsIndTax(before.accountIndTax())
        .setThisYearsPopulation(latest.population())
        .setThisYearsDenarii(latest.denarii())
        .setThisYearsPopTax(latest.accountPopTax())
        .setThisYearsIndTax(latest.accountIndTax())
        .setPopulation(latest.population())
        .setPopulationRunningCount(latest.population())
        .setMaxPopulation(latest.population())
        .setDenarii(latest.denarii());
  }
}
