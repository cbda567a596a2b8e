package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The governor's career: difficulty, rank, savings and the provinces won. */
public interface CareerSlots {
  /** Difficulty; byte 52 of the settings block. */
  @Slot(offset = 207_295, size = 1)
  @Signed
  Optional<SkillLevel> skillLevel();

  /** Province being governed. */
  @Slot(offset = 208_216, size = 4)
  @Signed
  Optional<Province> provinceIs();

  /** Months of debt left before dismissal, from 24; 0 = not counting. */
  @Slot(offset = 208_328, size = 4)
  int monthsToGameOver();

  /** Standing of each province, by {@link Province#index}; 44 of the 50 are used. */
  @Slot(offset = 219_262, size = 50)
  @Count(50)
  Optional<EmpireStatus> empire(int province);

  /** Provinces finished in this career, 0 to 19. */
  @Slot(offset = 219_312, size = 4)
  int completedProvinces();

  /** Provinces that the rival governor may still take. */
  @Slot(offset = 219_316, size = 4)
  int autoConquered();

  /** Governor's rank. */
  @Slot(offset = 219_340, size = 4)
  @Signed
  Optional<Rank> playerRank();

  /** Months until a postponed promotion is considered again. */
  @Slot(offset = 219_448, size = 4)
  int refusedPromotion();

  /** Pending turn of events; 0 in ordinary play. */
  @Slot(offset = 220_680, size = 4)
  @Signed
  Optional<GamePhase> gameState();

  /** Governor's personal savings. */
  @Slot(offset = 221_160, size = 4)
  int playersDenarii();

  /** Governor's monthly pay, 0 to 1000, drawn from the treasury. */
  @Slot(offset = 221_164, size = 4)
  int playersSalary();

  /** Amount last chosen for a gift from savings to the city. */
  @Slot(offset = 221_168, size = 4)
  int donationLevel();

  /** 1 = city-only game, 0 = full campaign; byte 53 of the settings block. */
  @Slot(offset = 221_176, size = 1)
  @Unsigned
  int peaceMode();

  /** Months counted towards the rival's next conquest, possible from 30. */
  @Slot(offset = 221_181, size = 4)
  int autoConqueredMonths();

  /**
   * Who won each province, by {@link Province#index}; if the player, the code is the years taken.
   */
  @Slot(offset = 221_205, size = 200)
  @Count(50)
  @Signed
  Optional<EmpireWon> empireWon(int province);

  /** Hardness of this province; affects growth, unrest, plebs and recruiting. */
  @Slot(offset = 221_409, size = 4)
  int provinceDifficulty();
}
