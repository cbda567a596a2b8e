package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.SkillLevel;

/**
 * {@code C2MODEL.DAT}: 31 tables of numbers.
 *
 * <p><b>These are not the rules that the game plays by.</b> The DOS game never opens the file, and
 * at least 11 of the tables built into it differ, so an edit changes nothing in play.
 *
 * <p>A difficulty is the code of a {@link SkillLevel}. House grades run from 0, the meanest hut, to
 * 31, the largest palace. A meaning marked "probably" or "by value" is inferred.
 */
@Layout(size = 4_360, order = LITTLE_ENDIAN)
public interface BalanceTables {
  /** By difficulty: probably years before the Emperor first asks for goods. */
  @Slot(offset = 0, size = 20)
  @Count(5)
  int skillToImperialRequest(int skill);

  /** By difficulty: opening treasury. */
  @Slot(offset = 20, size = 20)
  @Count(5)
  int skillToStartingDenarii(int skill);

  /** By difficulty: probably the cut in opening treasury for each later province. */
  @Slot(offset = 40, size = 20)
  @Count(5)
  int skillToDenariiReduction(int skill);

  /**
   * By difficulty and threat (revolt, raid, horde, war): years in a province before it can happen.
   */
  @Slot(offset = 60, size = 80)
  @Count({5, 4})
  int skillToTroubleHoneymoons(int skill, int threat);

  /** By difficulty and threat: monthly chance, in 128ths. */
  @Slot(offset = 140, size = 80)
  @Count({5, 4})
  int skillToTroubleFrequency(int skill, int threat);

  /** By difficulty and threat: quiet months after the last one. */
  @Slot(offset = 220, size = 80)
  @Count({5, 4})
  int skillToTroubleDebar(int skill, int threat);

  /** By difficulty: four settings for attacks on the city; their meanings are not established. */
  @Slot(offset = 300, size = 80)
  @Count({5, 4})
  int skillToCityAttacks(int skill, int setting);

  /** City prices in denarii; by value, 7 is gardens, 20 to 22 worship, 23 to 28 entertainment. */
  @Slot(offset = 380, size = 400)
  @Count(100)
  int cityCosts(int index);

  /**
   * Province prices; by value, 2 to 10 are road, wall, fort, work camp, farm or mine or quarry,
   * port, warehouse, shipyard, trading post.
   */
  @Slot(offset = 780, size = 80)
  @Count(20)
  int regionCosts(int index);

  /** Residents, by house grade. */
  @Slot(offset = 860, size = 128)
  @Count(32)
  int housesToPeople(int grade);

  /** Taxable income, by house grade. */
  @Slot(offset = 988, size = 128)
  @Count(32)
  int housesToIncome(int grade);

  /** Push on population growth, by population tax rate 0 to 25. */
  @Slot(offset = 1_116, size = 104)
  @Count(26)
  int popTaxToGrowthData(int rate);

  /** Push on population growth, by employment percentage over 5. */
  @Slot(offset = 1_220, size = 84)
  @Count(21)
  int employmentToPopGrowthFactor(int index);

  /** Push on industry growth, by industry tax rate 0 to 25. */
  @Slot(offset = 1_304, size = 104)
  @Count(26)
  int indTaxToGrowthData(int rate);

  /** Push on unrest, by population tax rate 0 to 25. */
  @Slot(offset = 1_408, size = 104)
  @Count(26)
  int taxToRevoltData(int rate);

  /** Push on unrest, by conscription rate over 2. */
  @Slot(offset = 1_512, size = 104)
  @Count(26)
  int conscriptionToRevoltData(int index);

  /** Unrest adjustment, by house grade. */
  @Slot(offset = 1_616, size = 128)
  @Count(32)
  int houseTypeToUnrest(int grade);

  /** Fixed run of small numbers that varies unrest. */
  @Slot(offset = 1_744, size = 256)
  @Count(64)
  int unrestRandomData(int index);

  /** Effect on nearby land value, by house grade. */
  @Slot(offset = 2_000, size = 256)
  @Count(32)
  LandValueEffect houseLvEffect(int grade);

  /** Effect on nearby land value, for three sizes of forum with four grades each. */
  @Slot(offset = 2_256, size = 96)
  @Count(12)
  LandValueEffect forumLvEffect(int index);

  /** Effect on nearby land value, for shrine, temple and basilica with four grades each. */
  @Slot(offset = 2_352, size = 96)
  @Count(12)
  LandValueEffect templeLvEffect(int index);

  /** Make-up of an enemy army, by tribe; multiplied by 3 for a raid, 6 for a horde, 8 for a war. */
  @Slot(offset = 2_448, size = 480)
  @Count(24)
  TroopNumbers tribeToTroopNumbers(int tribe);

  /**
   * Effect of other buildings on nearby land value. The source has a flat list of 56; the pairs are
   * inferred by value.
   */
  @Slot(offset = 2_928, size = 224)
  @Count(28)
  LandValueEffect buildingsLvEffect(int index);

  /** Element 0 is the governor's opening salary; the use of element 1 is not established. */
  @Slot(offset = 3_152, size = 8)
  @Count(2)
  int initSalary(int index);

  /**
   * By difficulty and provinces completed: what each of the four ratings must reach; 99 fills
   * unused places.
   */
  @Slot(offset = 3_160, size = 400)
  @Count({5, 20})
  int promotionLevels(int skill, int provinces);

  /** As {@link #promotionLevels}, for the average rating. */
  @Slot(offset = 3_560, size = 400)
  @Count({5, 20})
  int promotionAvLevels(int skill, int provinces);

  /** Opening workforce, by province difficulty less 1. */
  @Slot(offset = 3_960, size = 80)
  @Count(10)
  SlaveStart initSlaveData(int index);

  /**
   * Assorted constants: 1 to 4 concern army sizes, 5 is the least number of years between taxes on
   * savings.
   */
  @Slot(offset = 4_040, size = 40)
  @Count(10)
  int mainParas(int index);

  /** Savings at which each band of the Emperor's tax begins, highest first. */
  @Slot(offset = 4_080, size = 12)
  @Count(3)
  int taxTriggers(int band);

  /** The Emperor's tax in percent, by band and provinces completed. */
  @Slot(offset = 4_092, size = 240)
  @Count({3, 20})
  int taxRates(int band, int provinces);

  /**
   * Change in tribute: 0 and 1 for profits, 2 and 3 for losses, 4 and 5 for a rich treasury, 6 for
   * a poor one.
   */
  @Slot(offset = 4_332, size = 28)
  @Count(7)
  int tributeAdjust(int index);
}
