package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A cohort, a hostile army or a ship on the province map. */
@Layout(size = 175, order = LITTLE_ENDIAN)
@Gap(offset = 32, size = 2)
@Gap(offset = 43, size = 1)
@Gap(offset = 49, size = 1)
@Gap(offset = 167, size = 8)
@Unsigned
public interface Army {
  /** Whether this slot is in use. The other fields of a free slot mean nothing. */
  @Slot(offset = 0, size = 1)
  boolean exists();

  /** Main sprite number, refreshed every tick. */
  @Slot(offset = 1, size = 1)
  @Signed
  int spriteImage();

  /** Second sprite number, animated. */
  @Slot(offset = 2, size = 1)
  @Signed
  int spriteAnim();

  /** Third sprite number, following the facing. */
  @Slot(offset = 3, size = 1)
  @Signed
  int spriteDir();

  /** What this is. */
  @Slot(offset = 4, size = 1)
  @Signed
  Optional<ArmyType> type();

  /** Facing. */
  @Slot(offset = 5, size = 1)
  @Signed
  Optional<Direction> worldDir();

  /** Province column, 0 to 59. */
  @Slot(offset = 6, size = 1)
  @Signed
  int x();

  /** Province row, 0 to 59. */
  @Slot(offset = 7, size = 1)
  @Signed
  int y();

  /** Province cell reference of {@link #x} and {@link #y}. */
  @Slot(offset = 8, size = 4)
  int mapRef();

  /** Starts as the low byte of x times 16. */
  @Slot(offset = 12, size = 1)
  int pixelX();

  /** Starts as the low byte of y times 16. */
  @Slot(offset = 13, size = 1)
  int pixelY();

  /** Column being marched to; may lie off the map when idle. */
  @Slot(offset = 14, size = 1)
  @Signed
  int targetX();

  /** Row being marched to; may lie off the map when idle. */
  @Slot(offset = 15, size = 1)
  @Signed
  int targetY();

  /** State to resume after waiting. */
  @Slot(offset = 16, size = 1)
  Optional<ArmyState> savedStateIdx();

  /** Time left in the waiting state. */
  @Slot(offset = 17, size = 1)
  @Signed
  int waitCount();

  /** Current behaviour. */
  @Slot(offset = 18, size = 1)
  @Signed
  Optional<ArmyState> stateIdx();

  /** Tries made while stuck, or ticks within a siege stage. */
  @Slot(offset = 19, size = 1)
  @Signed
  int stuckTimer();

  /** Siege stages done, or tries at finding a port. */
  @Slot(offset = 20, size = 1)
  int wfPhase();

  /** 1 while following the detour in {@link #wfSteps}. */
  @Slot(offset = 21, size = 1)
  int wfActive();

  /** Next step of the detour. */
  @Slot(offset = 22, size = 1)
  @Signed
  int wfStep();

  /** Steps in the detour. */
  @Slot(offset = 23, size = 1)
  @Signed
  int wfLength();

  /** Detour: sixteen 4-bit directions, low nibble first. */
  @Slot(offset = 24, size = 8)
  @Count(8)
  int wfSteps(int index);

  /** The earlier of the two steps in each byte of {@link #wfSteps}. */
  @Slot(offset = 24, size = 8)
  @Count(8)
  @Bits(0x0F)
  @Overlay
  Optional<Direction> evenStep(int index);

  /** The later of the two steps in each byte of {@link #wfSteps}. */
  @Slot(offset = 24, size = 8)
  @Count(8)
  @Bits(0xF0)
  @Overlay
  Optional<Direction> oddStep(int index);

  /**
   * Set to 5 like a walker's speed; the facing is {@link #worldDir}. Source name: {@code heading}.
   */
  @Slot(offset = 34, size = 1)
  int speed();

  /** Progress across the current cell, 0 to 15. Source name: {@code target_kind}. */
  @Slot(offset = 35, size = 1)
  @Signed
  int stepProgress();

  /** Ticks towards the next unit of that progress. Source name: {@code target_count}. */
  @Slot(offset = 36, size = 1)
  @Signed
  int stepTicks();

  /** Movement flags. */
  @Slot(offset = 37, size = 1)
  @Signed
  int flags();

  /** Has finished crossing a cell and can choose the next. */
  @Slot(offset = 37, size = 1)
  @Bits(0x01)
  @Overlay
  boolean stepDone();

  /** Has reached {@link #targetX} and {@link #targetY}. */
  @Slot(offset = 37, size = 1)
  @Bits(0x02)
  @Overlay
  boolean arrived();

  /** A ship's last step was refused. */
  @Slot(offset = 37, size = 1)
  @Bits(0x04)
  @Overlay
  boolean shipBlocked();

  /** Last step met the shore (ships) or something to besiege (invaders). */
  @Slot(offset = 37, size = 1)
  @Bits(0x08)
  @Overlay
  boolean metBarrier();

  /** 1 while it wants to move. Source name: {@code return_flag}. */
  @Slot(offset = 38, size = 1)
  int wantsToMove();

  /** 1 while it moves at the faster pace. Source name: {@code target_flag}. */
  @Slot(offset = 39, size = 1)
  int fastPace();

  /**
   * Cohorts only: which one this is; its code, 0 to 9, indexes {@link ProvinceSlots#armyRoutes}.
   */
  @Slot(offset = 40, size = 1)
  @Signed
  Optional<Cohort> cohortId();

  /** Ships: row aimed at while following the coast. */
  @Slot(offset = 41, size = 1)
  int destY();

  /** For cohorts, the current leg of the route. */
  @Slot(offset = 41, size = 1)
  @Overlay
  int routeLeg();

  /** Ships: column aimed at while following the coast. */
  @Slot(offset = 42, size = 1)
  int destX();

  /** For cohorts, the next point within that leg. */
  @Slot(offset = 42, size = 1)
  @Overlay
  int routeStep();

  /** Province cell reference of a cohort's fort, otherwise of the starting cell. */
  @Slot(offset = 44, size = 4)
  int fortRef();

  /** Index of the army that a cohort is chasing. Source name: {@code army_id}. */
  @Slot(offset = 48, size = 1)
  int chasedArmy();

  /** For ships, 0 or 1; also picks which way round coasts. */
  @Slot(offset = 48, size = 1)
  @Overlay
  int shipNumber();

  /** Random identity stamp, 0 to 32767, given at creation. Source name: {@code evolve_timer}. */
  @Slot(offset = 50, size = 2)
  @Signed
  int identityStamp();

  /** Identity stamp of the army being chased. */
  @Slot(offset = 52, size = 2)
  @Signed
  int targetMarker();

  /** Zeroed every tick; the position is x. Source name: {@code map_x}. */
  @Slot(offset = 54, size = 2)
  @Signed
  int clearedX();

  /** Zeroed every tick; the position is y. Source name: {@code map_y}. */
  @Slot(offset = 56, size = 2)
  @Signed
  int clearedY();

  /** Year the cohort was formed or the ship set out. */
  @Slot(offset = 58, size = 4)
  int departureYear();

  /**
   * Up to 840 of a cohort's troops in blocks of 60; rebuilt monthly from the counts, which can be
   * higher.
   */
  @Slot(offset = 62, size = 56)
  @Count(14)
  Century centuries(int index);

  /** Cavalry. */
  @Slot(offset = 118, size = 4)
  int numHorse();

  /** Slingers or other missile troops. */
  @Slot(offset = 122, size = 4)
  int numAuxillaries();

  /** Light infantry. */
  @Slot(offset = 126, size = 4)
  int numIrregulars();

  /** Heavy infantry. */
  @Slot(offset = 130, size = 4)
  int numRegulars();

  /** Mercenaries in a cohort; elephant strength in an enemy army. */
  @Slot(offset = 134, size = 4)
  int numSpecials();

  /** Sum of the five troop counts, except for village defenders. */
  @Slot(offset = 138, size = 4)
  int totalTroops();

  /** Recruits in training for this cohort. */
  @Slot(offset = 142, size = 4)
  int assignedNeeds();

  /** Entries of {@link #centuries} in use. */
  @Slot(offset = 146, size = 1)
  int numCenturies();

  /** Set to 48 inside a fort; runs down outside. */
  @Slot(offset = 147, size = 1)
  int moraleTimer();

  /** Troop morale. */
  @Slot(offset = 148, size = 1)
  Optional<Morale> morale();

  /** Grade that follows {@link #totalTroops}. */
  @Slot(offset = 149, size = 1)
  Optional<Readiness> readinessLevel();

  /** Column of the sea lane a merchant ship returns to. */
  @Slot(offset = 150, size = 1)
  int homeX();

  /** Row of the sea lane a merchant ship returns to. */
  @Slot(offset = 151, size = 1)
  int homeY();

  /** Map edge a merchant ship came from: 0, 2, 4 or 6. */
  @Slot(offset = 152, size = 1)
  Optional<Direction> compassSide();

  /** Cargo of a merchant ship. */
  @Slot(offset = 153, size = 1)
  Optional<Goods> traderBrings();

  /** Set to 10 for village defenders; further use unknown. */
  @Slot(offset = 154, size = 1)
  int battleDisposition();

  /** Homeland of a hostile army, numbered as provinces are; can pass 43. */
  @Slot(offset = 155, size = 1)
  int sourceRegion();

  /** Shore contact flag of seaborne invaders. */
  @Slot(offset = 156, size = 1)
  int landedFlag();

  /** Hostile army's entry in the game's tribe tables. */
  @Slot(offset = 157, size = 1)
  int tribeId();

  /** 1 once a merchant ship has docked; its successor then comes sooner. */
  @Slot(offset = 158, size = 1)
  int quickRespawn();

  /** Not 0 stops a cohort from attacking of its own accord. */
  @Slot(offset = 159, size = 1)
  int orderProgress();

  /** Cohort's share of new recruits. */
  @Slot(offset = 160, size = 1)
  Optional<CohortSize> cohortSizeClass();

  /** Set to 800 inside a fort; runs down outside; at 0 no recruits arrive. */
  @Slot(offset = 161, size = 2)
  @Signed
  int targetTimer();

  /** Province cell reference, first set to the starting cell. */
  @Slot(offset = 163, size = 4)
  int homeRef();
}
