package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A soldier on the battlefield, who stands for several men. */
@Layout(size = 88, order = LITTLE_ENDIAN)
@Gap(offset = 33, size = 1)
@Gap(offset = 42, size = 1)
@Gap(offset = 52, size = 1)
@Gap(offset = 66, size = 2)
@Gap(offset = 80, size = 8)
@Signed
public interface Figure {
  /** Whether this slot is in use. The other fields of a free slot mean nothing. */
  @Slot(offset = 0, size = 1)
  boolean exists();

  /** Which side it fights for. */
  @Slot(offset = 1, size = 1)
  @Signed
  Optional<BattleSide> owner();

  /** Sprite now shown. */
  @Slot(offset = 2, size = 1)
  @Unsigned
  int spriteAnim();

  /** Facing part of the sprite choice. */
  @Slot(offset = 3, size = 1)
  int spriteDir();

  /** Body type, 0 on foot, 1 mounted, 2 elephant. Source name: {@code fight_state}. */
  @Slot(offset = 4, size = 1)
  @Unsigned
  int bodyType();

  /** Kind of soldier. */
  @Slot(offset = 5, size = 1)
  @Signed
  Optional<FigureType> spriteType();

  /** Facing. */
  @Slot(offset = 6, size = 1)
  @Signed
  Optional<Direction> direction();

  /** Facing during close combat. */
  @Slot(offset = 7, size = 1)
  @Signed
  Optional<Direction> fightDirection();

  /** Battlefield column, 0 to 51. */
  @Slot(offset = 8, size = 1)
  int gridX();

  /** Battlefield row, 0 to 51. */
  @Slot(offset = 9, size = 1)
  int gridY();

  /** Stale memory address of its main sprite sheet; the game rebinds it. */
  @Slot(offset = 10, size = 4)
  @Unsigned
  long arrowDataPtr();

  /** Stale address of a mounted figure's second sheet; only zero or non-zero matters. */
  @Slot(offset = 14, size = 4)
  @Unsigned
  long spriteDataPtr();

  /** Battle cell reference of {@link #gridX} and {@link #gridY}. */
  @Slot(offset = 18, size = 4)
  int mapRef();

  /** Elephants: shot timer of the first rider. */
  @Slot(offset = 22, size = 1)
  int archerTickA();

  /** Elephants: shot timer of the second rider. */
  @Slot(offset = 23, size = 1)
  int archerTickB();

  /** Column being moved to. Source name: {@code prev_grid_x}. */
  @Slot(offset = 24, size = 1)
  int goalX();

  /** Row being moved to. Source name: {@code prev_grid_y}. */
  @Slot(offset = 25, size = 1)
  int goalY();

  /** State to resume after waiting. */
  @Slot(offset = 26, size = 1)
  @Signed
  Optional<FigureState> nextStateIdx();

  /** Time left in the waiting state. */
  @Slot(offset = 27, size = 1)
  int waitCounter();

  /** Current behaviour. */
  @Slot(offset = 28, size = 1)
  @Signed
  Optional<FigureState> stateIdx();

  /** 1 while looking for a way round an obstacle. */
  @Slot(offset = 29, size = 1)
  int wfSearching();

  /** Which way that search turns, 0 or 1. */
  @Slot(offset = 30, size = 1)
  int wfOrient();

  /** Direction being tried. */
  @Slot(offset = 31, size = 1)
  @Signed
  Optional<Direction> wfDirc();

  /** Rounds left in that search. */
  @Slot(offset = 32, size = 1)
  int wfTtl();

  /** One of two counters timing a step, not a coordinate. Source name: {@code wf_step_x}. */
  @Slot(offset = 34, size = 1)
  int stepCounterA();

  /** The other counter timing a step. Source name: {@code wf_step_y}. */
  @Slot(offset = 35, size = 1)
  int stepCounterB();

  /** Movement flags. Source name: {@code is_visible}. */
  @Slot(offset = 36, size = 1)
  int moveFlags();

  /** Has finished crossing a cell and can choose the next. */
  @Slot(offset = 36, size = 1)
  @Bits(0x01)
  @Overlay
  boolean stepDone();

  /** Has reached the cell it was moving to. */
  @Slot(offset = 36, size = 1)
  @Bits(0x02)
  @Overlay
  boolean arrived();

  /** 1 while it wants to move, for any reason. Source name: {@code is_routing}. */
  @Slot(offset = 37, size = 1)
  @Unsigned
  int wantsToMove();

  /** Which loaded sprite sheet it uses, 1 to 7. */
  @Slot(offset = 38, size = 1)
  @Unsigned
  int spriteKind();

  /** Starts as its unit's can-shoot flag. Source name: {@code fight_swing_active}. */
  @Slot(offset = 39, size = 1)
  @Unsigned
  int canShoot();

  /** Ticks since it fell; removed after 30, elephants excepted. */
  @Slot(offset = 40, size = 1)
  int deathTimer();

  /** Index of the figure it is shooting at or hunting. */
  @Slot(offset = 41, size = 1)
  @Unsigned
  int missileTarget();

  /** Index of its unit, 1 to 50. */
  @Slot(offset = 43, size = 1)
  @Unsigned
  int unitRef();

  /** Its place within the unit, from 0. Source name: {@code unit_type}. */
  @Slot(offset = 44, size = 1)
  @Unsigned
  int placeInUnit();

  /** Columns between its place and the unit's position. */
  @Slot(offset = 45, size = 1)
  int offsetX();

  /** Rows between its place and the unit's position. */
  @Slot(offset = 46, size = 1)
  int offsetY();

  /** 1 while standing in formation. */
  @Slot(offset = 47, size = 1)
  @Unsigned
  int isDefending();

  /** -1 for the player's end of the field, 1 for the enemy's. */
  @Slot(offset = 48, size = 1)
  int unitPosition();

  /** Wounds taken; every ten cost one man. */
  @Slot(offset = 49, size = 1)
  int killCounter();

  /** Blows it can take before the next wound. */
  @Slot(offset = 50, size = 1)
  int defense();

  /** Men this figure still stands for. Source name: {@code stampede_flag}. */
  @Slot(offset = 51, size = 1)
  int men();

  /** Index of the figure it is fighting. */
  @Slot(offset = 53, size = 1)
  @Unsigned
  int opponent();

  /** Blows left in its turn to attack. */
  @Slot(offset = 54, size = 1)
  int attackCount();

  /** In close combat: 1 striking, 2 being struck. */
  @Slot(offset = 55, size = 1)
  @Unsigned
  int fightRole();

  /** Ticks between shots. */
  @Slot(offset = 56, size = 1)
  @Unsigned
  int missileMax();

  /** 1 if the player has selected it. */
  @Slot(offset = 57, size = 1)
  @Unsigned
  int selected();

  /** Animation tick. */
  @Slot(offset = 58, size = 1)
  @Unsigned
  int animCounter();

  /** Spacing between the unit's figures, in cells. Source name: {@code unit_grid_x}. */
  @Slot(offset = 59, size = 1)
  @Unsigned
  int unitSpacing();

  /** Depth of the unit in ranks. Source name: {@code unit_grid_y}. */
  @Slot(offset = 60, size = 1)
  @Unsigned
  int unitRanks();

  /** Formation it stands in; 2 adds defence. Source name: {@code shield_class}. */
  @Slot(offset = 61, size = 1)
  @Unsigned
  int formation();

  /** Facing to take once in formation. Source name: {@code anim_state}. */
  @Slot(offset = 62, size = 1)
  Optional<Direction> formationFacing();

  /** Set after it has had to step back. */
  @Slot(offset = 63, size = 1)
  @Unsigned
  int backtrackFlag();

  /** Ticks since its last shot. */
  @Slot(offset = 64, size = 1)
  @Unsigned
  int missileTimer();

  /** Direction tied to that step back. */
  @Slot(offset = 65, size = 1)
  @Unsigned
  int backtrackDirc();

  /** Pace setting, 0 for cavalry up to 3 for heavy infantry. Source name: {@code stampede_kind}. */
  @Slot(offset = 68, size = 1)
  @Unsigned
  int pace();

  /** Attack strength of its type. Source name: {@code anim_kind}. */
  @Slot(offset = 69, size = 1)
  @Unsigned
  int attack();

  /** Defence strength of its type. Source name: {@code sub_state}. */
  @Slot(offset = 70, size = 1)
  @Unsigned
  int defence();

  /** Which of the army's troop counts it came from. */
  @Slot(offset = 71, size = 1)
  Optional<TroopClass> figureRank();

  /** Elephants: facing of the first rider. */
  @Slot(offset = 72, size = 1)
  int archerHeadingA();

  /** Elephants: facing of the second rider. */
  @Slot(offset = 73, size = 1)
  int archerHeadingB();

  /** Elephants: sprite of the first rider. */
  @Slot(offset = 74, size = 1)
  int archerImageA();

  /** Elephants: sprite of the second rider. */
  @Slot(offset = 75, size = 1)
  int archerImageB();

  /** Elephants: figure index the first rider aims at. */
  @Slot(offset = 76, size = 1)
  int archerTargetA();

  /** Elephants: figure index the second rider aims at. */
  @Slot(offset = 77, size = 1)
  int archerTargetB();

  /** Enemy attention on this figure; drops by one each tick. */
  @Slot(offset = 78, size = 1)
  int engagedCount();

  /** Extra men an enemy kills with its first blow. Source name: {@code morale}. */
  @Slot(offset = 79, size = 1)
  int firstBlowLosses();
}
