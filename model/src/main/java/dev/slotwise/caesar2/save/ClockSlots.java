package dev.slotwise.caesar2.save;

import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The date, the simulation's place within the month, and its random numbers. */
public interface ClockSlots {
  /** State of the random number generator. */
  @Slot(offset = 207_296, size = 4)
  @Unsigned
  long randseed();

  /** Month counter cycling 0 to 3. */
  @Slot(offset = 207_316, size = 4)
  int evolveTick4();

  /** Map row the simulation last worked on. */
  @Slot(offset = 207_320, size = 4)
  int evolveRow();

  /** Simulation phase within the month, 0 to 214. */
  @Slot(offset = 207_324, size = 4)
  int evolveClock();

  /** Current year; negative means BC; a career begins at -300. */
  @Slot(offset = 207_328, size = 4)
  int year();

  /** Current month. */
  @Slot(offset = 207_332, size = 4)
  @Signed
  Optional<Month> month();

  /** Vestigial; reset as soon as it is raised, so always 0. */
  @Slot(offset = 207_336, size = 4)
  int week();

  /** Year the career began: -300, or -200 in the tutorial. */
  @Slot(offset = 219_476, size = 4)
  int startYear();

  /** Year ends passed in the whole career. */
  @Slot(offset = 219_480, size = 4)
  int yearsElapsed();

  /** Year ends passed in this province. */
  @Slot(offset = 219_500, size = 4)
  int yearsElapsedInRegion();

  /** Month counter cycling 0 to 2. */
  @Slot(offset = 221_172, size = 4)
  int evolveTick3();

  /** The {@link #year} and {@link #month} together. */
  default GameDate date() {
    return new GameDate(year(), month());
  }
}
