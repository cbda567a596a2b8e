package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A missile in flight over the battlefield. */
@Layout(size = 45, order = LITTLE_ENDIAN)
@Gap(offset = 31, size = 1)
@Unsigned
public interface Arrow {
  /** Present x, in sevenths of a cell. Source name: {@code start_x}. */
  @Slot(offset = 0, size = 2)
  @Signed
  int fineX();

  /** Present y, in sevenths of a cell. Source name: {@code start_y}. */
  @Slot(offset = 2, size = 2)
  @Signed
  int fineY();

  /** The x aimed at, in sevenths of a cell. */
  @Slot(offset = 4, size = 2)
  @Signed
  int endX();

  /** The y aimed at, in sevenths of a cell. */
  @Slot(offset = 6, size = 2)
  @Signed
  int endY();

  /** Stale memory address of its sprite sheet; the game rebinds it. */
  @Slot(offset = 8, size = 4)
  long arrowDataPtr();

  /** Battlefield column. */
  @Slot(offset = 12, size = 1)
  @Signed
  int gridX();

  /** Battlefield row. */
  @Slot(offset = 13, size = 1)
  @Signed
  int gridY();

  /** Distance in x still to fly. */
  @Slot(offset = 14, size = 4)
  int stepX();

  /** Distance in y still to fly. */
  @Slot(offset = 18, size = 4)
  int stepY();

  /** Error term of the line being flown. */
  @Slot(offset = 22, size = 4)
  int stepError();

  /** Sprite now shown. */
  @Slot(offset = 26, size = 1)
  int spriteAnim();

  /** Which loaded sprite sheet it uses, 1 to 8. */
  @Slot(offset = 27, size = 1)
  int spriteKind();

  /** First sprite of this weapon on that sheet. */
  @Slot(offset = 28, size = 1)
  int spriteBase();

  /** Animation counter. */
  @Slot(offset = 29, size = 1)
  int animCount();

  /** Amount taken off that counter each tick. */
  @Slot(offset = 30, size = 1)
  int animDelta();

  /** Weapon figure that sets the harm a hit does. */
  @Slot(offset = 32, size = 1)
  @Signed
  int fireRange();

  /** Index of another missile in the same cell; 0 = none. Source name: {@code flight_done}. */
  @Slot(offset = 33, size = 1)
  int nextInCell();

  /** Longer axis of the flight: 1 for x, 2 for y. */
  @Slot(offset = 34, size = 1)
  int axisDominant();

  /** Whether this slot is in use. The other fields of a free slot mean nothing. */
  @Slot(offset = 35, size = 1)
  boolean exists();

  /** Ticks flown. */
  @Slot(offset = 36, size = 1)
  int flightAge();

  /** The {@link #flightAge} after which it vanishes. Source name: {@code fire_speed}. */
  @Slot(offset = 37, size = 1)
  int maxFlightAge();

  /** Kind of soldier that shot it. */
  @Slot(offset = 38, size = 1)
  Optional<FigureType> weaponKind();

  /** Way it points. */
  @Slot(offset = 39, size = 1)
  Optional<Direction> heading();

  /** Side that shot it. */
  @Slot(offset = 40, size = 1)
  Optional<BattleSide> owner();

  /** Battle cell reference of {@link #gridX} and {@link #gridY}. */
  @Slot(offset = 41, size = 4)
  int mapRef();
}
