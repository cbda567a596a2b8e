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

/** A walker in the city. */
@Layout(size = 58, order = LITTLE_ENDIAN)
@Gap(offset = 28, size = 2)
@Gap(offset = 37, size = 1)
@Gap(offset = 55, size = 3)
@Signed
public interface Citizen {
  /** Whether this slot is in use. The other fields of a free slot mean nothing. */
  @Slot(offset = 0, size = 1)
  boolean exists();

  /** Experience from fights won. */
  @Slot(offset = 1, size = 1)
  int xp();

  /** Kind of walker. */
  @Slot(offset = 2, size = 1)
  @Signed
  Optional<CitizenType> type();

  /** Facing. */
  @Slot(offset = 3, size = 1)
  @Signed
  Optional<Direction> worldDir();

  /** City column, 0 to 79. */
  @Slot(offset = 4, size = 1)
  int x();

  /** City row, 0 to 79. */
  @Slot(offset = 5, size = 1)
  int y();

  /** City cell reference of {@link #x} and {@link #y}. */
  @Slot(offset = 6, size = 4)
  int mapRef();

  /** Starts as the low byte of x times 16. */
  @Slot(offset = 10, size = 1)
  @Unsigned
  int pixelX();

  /** Starts as the low byte of y times 16. */
  @Slot(offset = 11, size = 1)
  @Unsigned
  int pixelY();

  /** Column being walked to. */
  @Slot(offset = 12, size = 1)
  int destX();

  /** Row being walked to. */
  @Slot(offset = 13, size = 1)
  int destY();

  /** State to resume after waiting. */
  @Slot(offset = 14, size = 1)
  Optional<CitizenState> savedStateIdx();

  /** Ticks left to wait or riot. */
  @Slot(offset = 15, size = 1)
  int waitCount();

  /** Current behaviour. */
  @Slot(offset = 16, size = 1)
  @Signed
  Optional<CitizenState> stateIdx();

  /** 1 while following the detour in {@link #wfSteps}. */
  @Slot(offset = 17, size = 1)
  @Unsigned
  int wfActive();

  /** Next step of the detour. */
  @Slot(offset = 18, size = 1)
  int wfStep();

  /** Steps in the detour. */
  @Slot(offset = 19, size = 1)
  int wfLength();

  /** Detour: sixteen 4-bit directions, low nibble first. */
  @Slot(offset = 20, size = 8)
  @Count(8)
  @Unsigned
  int wfSteps(int index);

  /** The earlier of the two steps in each byte of {@link #wfSteps}. */
  @Slot(offset = 20, size = 8)
  @Count(8)
  @Bits(0x0F)
  @Overlay
  Optional<Direction> evenStep(int index);

  /** The later of the two steps in each byte of {@link #wfSteps}. */
  @Slot(offset = 20, size = 8)
  @Count(8)
  @Bits(0xF0)
  @Overlay
  Optional<Direction> oddStep(int index);

  /** Set to 5 at creation and after each wait. */
  @Slot(offset = 30, size = 1)
  int speed();

  /** Progress across the current cell, 0 to 15; picks the walking frame. */
  @Slot(offset = 31, size = 1)
  int speedCount();

  /** Ticks towards the next unit of that progress. */
  @Slot(offset = 32, size = 1)
  int speedPhase();

  /** Movement flags. */
  @Slot(offset = 33, size = 1)
  int flagBits();

  /** Has finished crossing a cell and can choose the next. */
  @Slot(offset = 33, size = 1)
  @Bits(0x01)
  @Overlay
  boolean stepDone();

  /** The current walk is over. */
  @Slot(offset = 33, size = 1)
  @Bits(0x02)
  @Overlay
  boolean walkEnded();

  /** 1 while the walker wants to move. */
  @Slot(offset = 34, size = 1)
  @Unsigned
  int actionKind();

  /** 1 = on a road; invaders are created with 0. Source name: {@code is_barbarian}. */
  @Slot(offset = 35, size = 1)
  @Unsigned
  int onRoad();

  /** Age in units of 64 ticks; each type dies at its own limit. */
  @Slot(offset = 36, size = 1)
  int stateTimer();

  /** Traders and workers: score for the housing passed. */
  @Slot(offset = 38, size = 1)
  int marketDemandA();

  /** Traders: score for businesses passed; workers: score for markets passed. */
  @Slot(offset = 39, size = 1)
  int marketDemandB();

  /** City cell reference of the home market or business, or of a fire. */
  @Slot(offset = 40, size = 4)
  int targetRef();

  /** Index of the walker being chased. Source name: {@code target_kind}. */
  @Slot(offset = 44, size = 1)
  @Unsigned
  int chasedCitizen();

  /** In the firefighting state, 1 while {@link #targetRef} names a fire. */
  @Slot(offset = 44, size = 1)
  @Overlay
  @Unsigned
  int hasFireTarget();

  /** Steps since the chase route was last planned. */
  @Slot(offset = 45, size = 1)
  @Unsigned
  int targetCount();

  /** Random identity stamp, 0 to 32767, given at creation. Source name: {@code evolve_timer}. */
  @Slot(offset = 46, size = 2)
  int identityStamp();

  /** Identity stamp of the walker being chased. */
  @Slot(offset = 48, size = 2)
  int targetMarker();

  /** Personal name: 0 to 31, or 0 to 15 in the invaders' list. */
  @Slot(offset = 50, size = 1)
  @Unsigned
  int nameId();

  /** Steps until an invader takes aim again. Source name: {@code state}. */
  @Slot(offset = 51, size = 1)
  @Unsigned
  int stepsUntilAim();

  /** Sprite now shown. */
  @Slot(offset = 52, size = 2)
  int imageId();

  /** Drawing counter, set to 16 on aqueduct cells. */
  @Slot(offset = 54, size = 1)
  @Unsigned
  int wobbleCounter();
}
