package dev.slotwise.caesar2.save;

import dev.slotwise.Slot;

/** The city's money: treasury, taxes, and the accounts of the last year and this one. */
public interface TreasurySlots {
  /** City treasury; may be negative. */
  @Slot(offset = 207_340, size = 4)
  int denarii();

  /** Population tax in percent, 0 to 25. */
  @Slot(offset = 207_344, size = 4)
  int popTaxRate();

  /** Industry tax in percent, 0 to 25. */
  @Slot(offset = 207_348, size = 4)
  int indTaxRate();

  /** Last closed year: surplus, negative for a loss. */
  @Slot(offset = 207_360, size = 4)
  int accountTotal();

  /** Last closed year: population tax received. */
  @Slot(offset = 207_364, size = 4)
  int accountPopTax();

  /** Last closed year: industry tax received. */
  @Slot(offset = 207_368, size = 4)
  int accountIndTax();

  /** Last closed year: spent on building. */
  @Slot(offset = 207_372, size = 4)
  int accountConstructionCost();

  /** Last closed year: running costs, thefts included. */
  @Slot(offset = 207_376, size = 4)
  int accountOperatingCost();

  /** Forecast for this year: surplus or loss. */
  @Slot(offset = 207_380, size = 4)
  int estimateTotal();

  /** Forecast for this year: population tax. */
  @Slot(offset = 207_384, size = 4)
  int estimatePopTax();

  /** Forecast for this year: industry tax. */
  @Slot(offset = 207_388, size = 4)
  int estimateIndTax();

  /** Forecast for this year: building costs. */
  @Slot(offset = 207_392, size = 4)
  int estimateConstructionCost();

  /** Forecast for this year: running costs. */
  @Slot(offset = 207_396, size = 4)
  int estimateOperatingCost();

  /** Census tally: taxable housing income. */
  @Slot(offset = 207_876, size = 4)
  int popIncomePassCount();

  /** Sum of this year's monthly population tax assessments, in hundredths. */
  @Slot(offset = 207_880, size = 4)
  int popTaxRunningTotal();

  /** Taxable housing income at the last assessment. */
  @Slot(offset = 207_884, size = 4)
  int popTaxLastCount();

  /** Population tax assessments made this year. */
  @Slot(offset = 207_888, size = 4)
  int popTaxCounts();

  /** Census tally: taxable business income. */
  @Slot(offset = 207_892, size = 4)
  int indIncomePassCount();

  /** Sum of this year's monthly industry tax assessments, in hundredths. */
  @Slot(offset = 207_896, size = 4)
  int indTaxRunningTotal();

  /** Taxable business income at the last assessment. */
  @Slot(offset = 207_900, size = 4)
  int indTaxLastCount();

  /** Industry tax assessments made this year. */
  @Slot(offset = 207_904, size = 4)
  int indTaxCounts();

  /** Spent on building so far this year. */
  @Slot(offset = 207_908, size = 4)
  int currentConstructionCost();

  /** Running costs so far this year. */
  @Slot(offset = 207_912, size = 4)
  int currentOperatingCost();

  /** Last closed year: tribute paid to Rome. */
  @Slot(offset = 207_916, size = 4)
  int accountTribute();

  /** Forecast for this year: tribute. */
  @Slot(offset = 207_920, size = 4)
  int estimateTribute();

  /** Scales taxable income; set to 600 in each new province. */
  @Slot(offset = 207_924, size = 4)
  int incomeMultiple();

  /** Mean tax bill of one person, whole denarii. */
  @Slot(offset = 207_928, size = 4)
  int averagePopTaxDenariis();

  /** Hundredths of a denarius to add to {@link #averagePopTaxDenariis}. */
  @Slot(offset = 207_932, size = 4)
  int averagePopTaxAsses();

  /** Mean tax bill of one business, whole denarii. */
  @Slot(offset = 207_936, size = 4)
  int averageIndTaxDenariis();

  /** Hundredths of a denarius to add to {@link #averageIndTaxDenariis}. */
  @Slot(offset = 207_940, size = 4)
  int averageIndTaxAsses();

  /** Amount of this year's latest theft from the treasury. */
  @Slot(offset = 208_076, size = 4)
  int stolenDenarii();

  /** Treasury at the year end before last. */
  @Slot(offset = 221_128, size = 4)
  int lastYearsDenarii();

  /** Treasury at the latest year end or province start; not a copy of {@link #denarii}. */
  @Slot(offset = 221_132, size = 4)
  int thisYearsDenarii();

  /** Population tax taken at the year end before last. */
  @Slot(offset = 221_136, size = 4)
  int lastYearsPopTax();

  /** Population tax taken at the latest year end. */
  @Slot(offset = 221_140, size = 4)
  int thisYearsPopTax();

  /** Industry tax taken at the year end before last. */
  @Slot(offset = 221_144, size = 4)
  int lastYearsIndTax();

  /** Industry tax taken at the latest year end. */
  @Slot(offset = 221_148, size = 4)
  int thisYearsIndTax();
}
