package dev.slotwise.caesar2.save;

import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;

/** The player's legion: pay, conscription, strength and mercenaries. */
public interface LegionSlots {
  /** First copy of {@link #conscriptionRate}, which overwrites it on load. */
  @Slot(offset = 207_868, size = 4)
  int conscriptionRateStale();

  /** Cohort shown in the forum, by its {@link Cohort} code; 10 = the whole legion. */
  @Slot(offset = 208_096, size = 4)
  int forumViewedArmy();

  /** Denarii paid to the legion each month; sets heavy infantry strength. */
  @Slot(offset = 208_100, size = 4)
  int armyWageLevel();

  /** Percent of the people drafted, 0 to 50. */
  @Slot(offset = 208_104, size = 4)
  int conscriptionRate();

  /** Cohorts in the legion; refreshed when the forum's army page opens. */
  @Slot(offset = 208_108, size = 4)
  int totalNoOfCohorts();

  /** Centuries in the legion. A guess from its name. */
  @Slot(offset = 208_112, size = 4)
  int totalNoOfCenturies();

  /** Legion strength once training is complete. */
  @Slot(offset = 208_116, size = 4)
  int totalNoOfSoldiers();

  /** Heavy infantry once training is complete. */
  @Slot(offset = 208_120, size = 4)
  int totalNoOfRegulars();

  /** Light infantry once training is complete. */
  @Slot(offset = 208_124, size = 4)
  int totalNoOfIrregulars();

  /** Slingers once training is complete. */
  @Slot(offset = 208_128, size = 4)
  int totalNoOfAuxillaries();

  /** Centuries ready. A guess from its name. */
  @Slot(offset = 208_132, size = 4)
  int currentNoOfCenturies();

  /** Soldiers ready, all kinds. */
  @Slot(offset = 208_136, size = 4)
  int currentNoOfSoldiers();

  /** Heavy infantry ready. */
  @Slot(offset = 208_140, size = 4)
  int currentNoOfRegulars();

  /** Light infantry ready. */
  @Slot(offset = 208_144, size = 4)
  int currentNoOfIrregulars();

  /** Slingers ready. */
  @Slot(offset = 208_148, size = 4)
  int currentNoOfAuxillaries();

  /** Centuries still in training. A guess from its name. */
  @Slot(offset = 208_152, size = 4)
  int neededNoOfCenturies();

  /** Soldiers still in training, all kinds. */
  @Slot(offset = 208_156, size = 4)
  int neededNoOfSoldiers();

  /** Heavy infantry still in training. */
  @Slot(offset = 208_160, size = 4)
  int neededNoOfRegulars();

  /** Light infantry still in training. */
  @Slot(offset = 208_164, size = 4)
  int neededNoOfIrregulars();

  /** Slingers still in training. */
  @Slot(offset = 208_168, size = 4)
  int neededNoOfAuxillaries();

  /** Mean morale of the cohorts. */
  @Slot(offset = 208_172, size = 4)
  @Signed
  Optional<Morale> averageCohortMorale();

  /** Mean readiness of the cohorts. */
  @Slot(offset = 208_176, size = 4)
  @Signed
  Optional<Readiness> averageCohortReadiness();

  /** Army index where the sharing out of recruits last stopped. */
  @Slot(offset = 208_180, size = 4)
  int lastAdjustedCohort();

  /** Mercenaries hired; the game's screens call them auxiliaries. */
  @Slot(offset = 220_624, size = 4)
  int mercsInArmy();

  /** Most mercenaries that can be hired here. */
  @Slot(offset = 220_628, size = 4)
  int maxMercsAllowed();

  /** Kind of soldier the mercenaries are. */
  @Slot(offset = 220_632, size = 4)
  @Signed
  Optional<FigureType> mercsType();

  /** People the mercenaries come from, numbered as provinces are; 0 = none for hire. */
  @Slot(offset = 220_636, size = 4)
  int mercsFrom();

  /** Monthly cost of every 50 mercenaries. */
  @Slot(offset = 220_640, size = 4)
  int mercsCostPer50();

  /** Mercenaries ready. */
  @Slot(offset = 220_644, size = 4)
  int currentNoOfSpecials();

  /** Mercenaries hired but not yet with a cohort. */
  @Slot(offset = 220_648, size = 4)
  int neededNoOfSpecials();

  /** Mercenaries once all have joined. */
  @Slot(offset = 220_652, size = 4)
  int totalNoOfSpecials();

  /** Which of their tribe's four troop slots the mercenaries fill, 0 to 3. */
  @Slot(offset = 220_656, size = 4)
  int mercsCatagory();

  /** The mercenaries' entry in the game's tribe tables. */
  @Slot(offset = 220_660, size = 4)
  int mercsTribe();

  /** The mercenaries' pace setting in battle: 0, 2 or 3. */
  @Slot(offset = 220_664, size = 4)
  int mercsSpeed();

  /** 1 if the mercenaries carry missiles. */
  @Slot(offset = 220_668, size = 4)
  int mercsMissile();
}
