package dev.slotwise.caesar2.save;

import dev.slotwise.Slot;

/** The part of the census that feeds the culture rating: buildings that a forum covers. */
public interface CultureSlots {
  /** Census tally: basilicas that a forum covers. */
  @Slot(offset = 219_344, size = 4)
  int largeTemplesCulturePassCount();

  /** Last finished census: basilicas that a forum covers. */
  @Slot(offset = 219_348, size = 4)
  int largeTemplesCultureCount();

  /** Census tally: temples that a forum covers. */
  @Slot(offset = 219_352, size = 4)
  int medTemplesCulturePassCount();

  /** Last finished census: temples that a forum covers. */
  @Slot(offset = 219_356, size = 4)
  int medTemplesCultureCount();

  /** Census tally: shrines that a forum covers. */
  @Slot(offset = 219_360, size = 4)
  int smallTemplesCulturePassCount();

  /** Last finished census: shrines that a forum covers. */
  @Slot(offset = 219_364, size = 4)
  int smallTemplesCultureCount();

  /** Census tally: theatres that a forum covers. */
  @Slot(offset = 219_368, size = 4)
  int theatreCulturePassCount();

  /** Last finished census: theatres that a forum covers. */
  @Slot(offset = 219_372, size = 4)
  int theatreCultureCount();

  /** Census tally: odeums that a forum covers. */
  @Slot(offset = 219_376, size = 4)
  int odiumCulturePassCount();

  /** Last finished census: odeums that a forum covers. */
  @Slot(offset = 219_380, size = 4)
  int odiumCultureCount();

  /** Census tally: arenas that a forum covers. */
  @Slot(offset = 219_384, size = 4)
  int arenaCulturePassCount();

  /** Last finished census: arenas that a forum covers. */
  @Slot(offset = 219_388, size = 4)
  int arenaCultureCount();

  /** Census tally: colosseums that a forum covers. */
  @Slot(offset = 219_392, size = 4)
  int colosseumCulturePassCount();

  /** Last finished census: colosseums that a forum covers. */
  @Slot(offset = 219_396, size = 4)
  int colosseumCultureCount();

  /** Census tally: circuses that a forum covers. */
  @Slot(offset = 219_400, size = 4)
  int circusCulturePassCount();

  /** Last finished census: circuses that a forum covers. */
  @Slot(offset = 219_404, size = 4)
  int circusCultureCount();

  /** Census tally: circus maximus buildings that a forum covers. */
  @Slot(offset = 219_408, size = 4)
  int circusMaximusCulturePassCount();

  /** Last finished census: circus maximus buildings that a forum covers. */
  @Slot(offset = 219_412, size = 4)
  int circusMaximusCultureCount();

  /** Census tally: grammaticus schools that a forum covers. */
  @Slot(offset = 219_416, size = 4)
  int grammaticusCulturePassCount();

  /** Last finished census: grammaticus schools that a forum covers. */
  @Slot(offset = 219_420, size = 4)
  int grammaticusCultureCount();

  /** Last finished census: plaza cells that a forum covers. */
  @Slot(offset = 219_424, size = 4)
  int plazaCultureCount();

  /** Census tally: plaza cells that a forum covers. */
  @Slot(offset = 219_428, size = 4)
  int plazaCulturePassCount();

  /** Last finished census: garden cells that a forum covers. */
  @Slot(offset = 219_432, size = 4)
  int gardensCultureCount();

  /** Census tally: garden cells that a forum covers. */
  @Slot(offset = 219_436, size = 4)
  int gardensCulturePassCount();

  /** Census tally: rhetor schools that a forum covers. */
  @Slot(offset = 219_440, size = 4)
  int rhetorCulturePassCount();

  /** Last finished census: rhetor schools that a forum covers. */
  @Slot(offset = 219_444, size = 4)
  int rhetorCultureCount();
}
