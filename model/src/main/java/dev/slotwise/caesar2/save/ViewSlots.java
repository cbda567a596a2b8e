package dev.slotwise.caesar2.save;

import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** What is on screen: the map, its zoom, rotation and scroll position, and the music. */
public interface ViewSlots {
  /** Map on screen. */
  @Slot(offset = 0, size = 1)
  Optional<MapMode> mapMode();

  /** Report overlay chosen for the city map. */
  @Slot(offset = 1, size = 1)
  Optional<MapOverlay> ovMapMode();

  /** First copy of {@link #zoomLevel}, which overwrites it on load. */
  @Slot(offset = 2, size = 1)
  @Unsigned
  int zoomLevelStale();

  /** Zoom; 0 is the closest. */
  @Slot(offset = 3, size = 1)
  @Unsigned
  @Range(min = 0, max = 2)
  int zoomLevel();

  /** Rotation of the current view: 0, 2, 4 or 6. */
  @Slot(offset = 4, size = 4)
  int mapDirection();

  /** Horizontal scroll position of the current isometric view. */
  @Slot(offset = 8, size = 4)
  int pmX();

  /** Vertical scroll position of the current isometric view. */
  @Slot(offset = 12, size = 4)
  int pmY();

  /** An earlier {@link #mapMode}. A guess from its name. */
  @Slot(offset = 208_332, size = 1)
  @Unsigned
  int oldMapMode();

  /** An earlier {@link #zoomLevel}. A guess from its name. */
  @Slot(offset = 208_333, size = 1)
  @Unsigned
  int oldZoomLevel();

  /** The {@link #pmX} remembered for the city view. */
  @Slot(offset = 219_154, size = 4)
  int cityPmX();

  /** The {@link #pmY} remembered for the city view. */
  @Slot(offset = 219_158, size = 4)
  int cityPmY();

  /** The {@link #pmX} remembered for the province view; -1 in a new province. */
  @Slot(offset = 219_162, size = 4)
  int regionPmX();

  /** The {@link #pmY} remembered for the province view; -1 in a new province. */
  @Slot(offset = 219_166, size = 4)
  int regionPmY();

  /** The {@link #pmX} remembered for the battle view. A guess from its name. */
  @Slot(offset = 219_170, size = 4)
  int battlePmX();

  /** The {@link #pmY} remembered for the battle view. A guess from its name. */
  @Slot(offset = 219_174, size = 4)
  int battlePmY();

  /** The {@link #mapDirection} to restore in the city after a battle. */
  @Slot(offset = 219_178, size = 4)
  int cityDirection();

  /** The {@link #mapDirection} to restore in the province after a battle. */
  @Slot(offset = 219_182, size = 4)
  int regionDirection();

  /** The {@link #mapDirection} remembered for the battle view. A guess from its name. */
  @Slot(offset = 219_186, size = 4)
  int battleDirection();

  /** The {@link #zoomLevel} to restore after a battle. */
  @Slot(offset = 220_684, size = 4)
  int returnZoomLevel();

  /** The {@link #mapMode} to restore after a battle. */
  @Slot(offset = 220_688, size = 4)
  int returnMapMode();

  /** Music mood last used in the city. A guess from its name. */
  @Slot(offset = 221_197, size = 4)
  int lastCityMood();

  /** Music mood last used in battle. A guess from its name. */
  @Slot(offset = 221_201, size = 4)
  int lastBattleMood();

  /** Rotation remembered for the city view; loading resets values outside 0 to 7. */
  @Slot(offset = 221_449, size = 4)
  int cityRotation();

  /** Zoom remembered for the city view. */
  @Slot(offset = 221_453, size = 4)
  int cityZoomLevel();

  /** Rotation remembered for the province view; loading resets values outside 0 to 7. */
  @Slot(offset = 221_457, size = 4)
  int provRotation();

  /** Zoom remembered for the province view. */
  @Slot(offset = 221_461, size = 4)
  int provZoomLevel();
}
