package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A group of {@link Figure}s that fights as one in a battle. */
@Layout(size = 78, order = LITTLE_ENDIAN)
@Gap(offset = 10, size = 3)
@Gap(offset = 25, size = 1)
@Gap(offset = 33, size = 1)
@Gap(offset = 36, size = 1)
@Gap(offset = 40, size = 2)
@Gap(offset = 43, size = 1)
@Gap(offset = 47, size = 1)
@Gap(offset = 50, size = 1) // set to 1 at deployment and never read
@Gap(offset = 51, size = 1)
@Gap(offset = 55, size = 2)
@Gap(offset = 60, size = 1)
@Gap(offset = 67, size = 11)
@Unsigned
public interface Unit {
  /** Battlefield column, 0 to 51. */
  @Slot(offset = 0, size = 1)
  int x();

  /** Battlefield row, 0 to 51. */
  @Slot(offset = 1, size = 1)
  int y();

  /** Men left. */
  @Slot(offset = 2, size = 4)
  int currentMen();

  /** Men at deployment. */
  @Slot(offset = 6, size = 4)
  int startMen();

  /** Set once the computer has pulled this unit back. */
  @Slot(offset = 13, size = 1)
  int withdrawFlag();

  /** Not 0 while the unit is in close combat. */
  @Slot(offset = 14, size = 4)
  int targetLock();

  /** Battle cell reference of the last target picked. */
  @Slot(offset = 18, size = 4)
  int prevAttackOff();

  /** Which side it fights for. Source name: {@code type}. */
  @Slot(offset = 22, size = 1)
  Optional<BattleSide> side();

  /** Fifths of its strength lost so far. */
  @Slot(offset = 23, size = 1)
  int lossTier();

  /** Set to 0 at creation; further use unknown. */
  @Slot(offset = 24, size = 1)
  int state();

  /** Which of the army's troop counts it came from. */
  @Slot(offset = 26, size = 1)
  Optional<TroopClass> unitRank();

  /** Whether this slot is in use. The other fields of a free slot mean nothing. */
  @Slot(offset = 27, size = 1)
  boolean exists();

  /** Kind of soldier in the unit. Source name: {@code owner}. */
  @Slot(offset = 28, size = 1)
  Optional<FigureType> figureType();

  /** Present morale, at most 100. */
  @Slot(offset = 29, size = 1)
  @Signed
  int moraleA();

  /** Level that morale recovers towards. */
  @Slot(offset = 30, size = 1)
  @Signed
  int moraleB();

  /** Recent missile hits taken. */
  @Slot(offset = 31, size = 1)
  int fatigue();

  /** Standing order; appears to use the {@link FigureState} codes, which is uncertain. */
  @Slot(offset = 32, size = 1)
  int combatOrder();

  /** Column the unit is ordered to. Source name: {@code prev_x}. */
  @Slot(offset = 34, size = 1)
  int orderedX();

  /** Row the unit is ordered to. Source name: {@code prev_y}. */
  @Slot(offset = 35, size = 1)
  int orderedY();

  /** 1 when missile hits have just been worked off. */
  @Slot(offset = 37, size = 1)
  int fatigueAlert();

  /** Not 0 if any of its figures is selected. */
  @Slot(offset = 38, size = 1)
  int hasSelectedFigs();

  /** Use unknown. */
  @Slot(offset = 39, size = 1)
  int isTarget();

  /** Ticks towards the next point of morale recovery. */
  @Slot(offset = 42, size = 1)
  int regenTick();

  /** Index of its first figure. */
  @Slot(offset = 44, size = 1)
  int firstFigure();

  /** Index of its last figure, inclusive. */
  @Slot(offset = 45, size = 1)
  int lastFigure();

  /** Figures still alive. */
  @Slot(offset = 46, size = 1)
  int figCount();

  /** Frontage in cells at deployment; written only. */
  @Slot(offset = 48, size = 1)
  int formationWidth();

  /** Depth in ranks at deployment; written only. */
  @Slot(offset = 49, size = 1)
  int formationCols();

  /** -1 for the player's end of the field, 1 for the enemy's. */
  @Slot(offset = 52, size = 1)
  @Signed
  int heading();

  /** Its side's stance at deployment; written only. Source name: {@code stage_slot}. */
  @Slot(offset = 53, size = 1)
  int deployedStance();

  /** Formation, 0 to 3. */
  @Slot(offset = 54, size = 1)
  int formationMode();

  /** Not 0 if the unit can shoot. */
  @Slot(offset = 57, size = 1)
  int unitSubKind();

  /** Left column of the area it was told to shoot at. */
  @Slot(offset = 58, size = 1)
  int attackMarkerX();

  /** Top row of the area it was told to shoot at. */
  @Slot(offset = 59, size = 1)
  int attackMarkerY();

  /** Planned enemy manoeuvre: 0 none, 1 left, 2 right, 3 or 4 fan out. */
  @Slot(offset = 61, size = 1)
  int flankPending();

  /** Ticks between the computer's decisions for this unit. */
  @Slot(offset = 62, size = 2)
  @Signed
  int aiPeriod();

  /** Ticks since its last decision. */
  @Slot(offset = 64, size = 2)
  @Signed
  int aiTick();

  /** Set once a flanking move has been ordered. */
  @Slot(offset = 66, size = 1)
  int manoeuvreDone();
}
