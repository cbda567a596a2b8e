package dev.slotwise.caesar2.save;

import dev.slotwise.Slot;

/**
 * The monthly census of the city.
 *
 * <p>Most things are counted twice: a {@code PassCount} is the tally of the census under way, and
 * its partner holds the result of the last one that finished.
 */
public interface CensusSlots {
  /** Monthly censuses finished so far. */
  @Slot(offset = 207_400, size = 4)
  int noOfCensusPasses();

  /** People found by the last finished census. */
  @Slot(offset = 207_404, size = 4)
  int populationRunningCount();

  /** Census figure for employment. A guess from its name. */
  @Slot(offset = 207_408, size = 4)
  int employmentRunningCount();

  /** Wall cells at the last finished census. */
  @Slot(offset = 207_412, size = 4)
  int structureRunningCount();

  /** Road cells at the last finished census. */
  @Slot(offset = 207_416, size = 4)
  int roadRunningCount();

  /** Building cells able to burn at the last finished census. */
  @Slot(offset = 207_420, size = 4)
  int fireRunningCount();

  /** Housing cells at the worst illness level at the last finished census. */
  @Slot(offset = 207_424, size = 4)
  int plagueRunningCount();

  /** Fountains and baths with a water supply. */
  @Slot(offset = 207_428, size = 4)
  int waterRunningCount();

  /** Census figure for the province. A guess from its name. */
  @Slot(offset = 207_432, size = 4)
  int regionRunningCount();

  /** Census tally: people. */
  @Slot(offset = 207_520, size = 4)
  int populationPassCount();

  /** Census tally for employment. A guess from its name. */
  @Slot(offset = 207_524, size = 4)
  int employmentPassCount();

  /** Census tally: wall cells. */
  @Slot(offset = 207_528, size = 4)
  int structurePassCount();

  /** Census tally: road cells. */
  @Slot(offset = 207_532, size = 4)
  int roadPassCount();

  /** Census tally: building cells able to burn. */
  @Slot(offset = 207_536, size = 4)
  int firePassCount();

  /** Census tally: housing cells at the worst illness level. */
  @Slot(offset = 207_540, size = 4)
  int plaguePassCount();

  /** Census tally for the province. A guess from its name. */
  @Slot(offset = 207_544, size = 4)
  int regionPassCount();

  /** Census tally: fountains. */
  @Slot(offset = 207_548, size = 4)
  int fountainsPassCount();

  /** Last finished census: fountains. */
  @Slot(offset = 207_552, size = 4)
  int fountainsCount();

  /** Census tally: fountains with a water supply. */
  @Slot(offset = 207_556, size = 4)
  int suppliedFountainsPassCount();

  /** Last finished census: fountains with a water supply. */
  @Slot(offset = 207_560, size = 4)
  int suppliedFountainsCount();

  /** Census tally: baths. */
  @Slot(offset = 207_564, size = 4)
  int bathsPassCount();

  /** Last finished census: baths. */
  @Slot(offset = 207_568, size = 4)
  int bathsCount();

  /** Census tally: baths with a water supply. */
  @Slot(offset = 207_572, size = 4)
  int suppliedBathsPassCount();

  /** Last finished census: baths with a water supply. */
  @Slot(offset = 207_576, size = 4)
  int suppliedBathsCount();

  /** Census tally: Palatine forums. */
  @Slot(offset = 207_580, size = 4)
  int largeForumsPassCount();

  /** Last finished census: Palatine forums. */
  @Slot(offset = 207_584, size = 4)
  int largeForumsCount();

  /** Census tally: Janiculan forums. */
  @Slot(offset = 207_588, size = 4)
  int mediumForumsPassCount();

  /** Last finished census: Janiculan forums. */
  @Slot(offset = 207_592, size = 4)
  int mediumForumsCount();

  /** Census tally: Aventine forums. */
  @Slot(offset = 207_596, size = 4)
  int smallForumsPassCount();

  /** Last finished census: Aventine forums. */
  @Slot(offset = 207_600, size = 4)
  int smallForumsCount();

  /** Census tally: city towers. */
  @Slot(offset = 207_604, size = 4)
  int fortsPassCount();

  /** Last finished census: city towers. */
  @Slot(offset = 207_608, size = 4)
  int fortsCount();

  /** Census tally: prefectures. */
  @Slot(offset = 207_612, size = 4)
  int prefecturesPassCount();

  /** Last finished census: prefectures. */
  @Slot(offset = 207_616, size = 4)
  int prefecturesCount();

  /** Census tally: barracks. */
  @Slot(offset = 207_620, size = 4)
  int barracksPassCount();

  /** Last finished census: barracks. */
  @Slot(offset = 207_624, size = 4)
  int barracksCount();

  /** Census tally: basilicas. */
  @Slot(offset = 207_628, size = 4)
  int largeTemplesPassCount();

  /** Last finished census: basilicas. */
  @Slot(offset = 207_632, size = 4)
  int largeTemplesCount();

  /** Census tally: temples. */
  @Slot(offset = 207_636, size = 4)
  int medTemplesPassCount();

  /** Last finished census: temples. */
  @Slot(offset = 207_640, size = 4)
  int medTemplesCount();

  /** Census tally: shrines. */
  @Slot(offset = 207_644, size = 4)
  int smallTemplesPassCount();

  /** Last finished census: shrines. */
  @Slot(offset = 207_648, size = 4)
  int smallTemplesCount();

  /** Census tally: hospitals. */
  @Slot(offset = 207_652, size = 4)
  int hospitalsPassCount();

  /** Last finished census: hospitals. */
  @Slot(offset = 207_656, size = 4)
  int hospitalsCount();

  /** Census tally: hospitals beside a road that a forum covers. */
  @Slot(offset = 207_660, size = 4)
  int accessedHospitalsPassCount();

  /** Last finished census: hospitals beside a road that a forum covers. */
  @Slot(offset = 207_664, size = 4)
  int accessedHospitalsCount();

  /** Census tally: libraries. */
  @Slot(offset = 207_668, size = 4)
  int librariesPassCount();

  /** Last finished census: libraries. */
  @Slot(offset = 207_672, size = 4)
  int librariesCount();

  /** Census tally: libraries beside a road that a forum covers. */
  @Slot(offset = 207_676, size = 4)
  int accessedLibrariesPassCount();

  /** Last finished census: libraries beside a road that a forum covers. */
  @Slot(offset = 207_680, size = 4)
  int accessedLibrariesCount();

  /** Census tally: grammaticus schools. */
  @Slot(offset = 207_684, size = 4)
  int grammaticusPassCount();

  /** Last finished census: grammaticus schools. */
  @Slot(offset = 207_688, size = 4)
  int grammaticusCount();

  /** Census tally: rhetor schools. */
  @Slot(offset = 207_692, size = 4)
  int rhetorPassCount();

  /** Last finished census: rhetor schools. */
  @Slot(offset = 207_696, size = 4)
  int rhetorCount();

  /** Census tally: theatres. */
  @Slot(offset = 207_700, size = 4)
  int theatrePassCount();

  /** Last finished census: theatres. */
  @Slot(offset = 207_704, size = 4)
  int theatreCount();

  /** Census tally: odeums. */
  @Slot(offset = 207_708, size = 4)
  int odiumPassCount();

  /** Last finished census: odeums. */
  @Slot(offset = 207_712, size = 4)
  int odiumCount();

  /** Census tally: arenas. */
  @Slot(offset = 207_716, size = 4)
  int arenaPassCount();

  /** Last finished census: arenas. */
  @Slot(offset = 207_720, size = 4)
  int arenaCount();

  /** Census tally: colosseums. */
  @Slot(offset = 207_724, size = 4)
  int colosseumPassCount();

  /** Last finished census: colosseums. */
  @Slot(offset = 207_728, size = 4)
  int colosseumCount();

  /** Census tally: circuses. */
  @Slot(offset = 207_732, size = 4)
  int circusPassCount();

  /** Last finished census: circuses. */
  @Slot(offset = 207_736, size = 4)
  int circusCount();

  /** Census tally: circus maximus buildings. */
  @Slot(offset = 207_740, size = 4)
  int circusMaximusPassCount();

  /** Last finished census: circus maximus buildings. */
  @Slot(offset = 207_744, size = 4)
  int circusMaximusCount();

  /** Census tally: businesses. */
  @Slot(offset = 207_748, size = 4)
  int businessPassCount();

  /** Last finished census: businesses. */
  @Slot(offset = 207_752, size = 4)
  int businessCount();

  /** Census tally: markets. */
  @Slot(offset = 207_756, size = 4)
  int marketPassCount();

  /** Last finished census: markets. */
  @Slot(offset = 207_760, size = 4)
  int marketCount();

  /** Census tally: basilicas with no patrol cover. */
  @Slot(offset = 208_044, size = 4)
  int largeRobberyPassCount();

  /** Last finished census: basilicas with no patrol cover. */
  @Slot(offset = 208_048, size = 4)
  int largeRobberyCount();

  /** Census tally: temples with no patrol cover. */
  @Slot(offset = 208_052, size = 4)
  int medRobberyPassCount();

  /** Last finished census: temples with no patrol cover. */
  @Slot(offset = 208_056, size = 4)
  int medRobberyCount();

  /** Census tally: shrines with no patrol cover. */
  @Slot(offset = 208_060, size = 4)
  int smallRobberyPassCount();

  /** Last finished census: shrines with no patrol cover. */
  @Slot(offset = 208_064, size = 4)
  int smallRobberyCount();

  /** Shrines, temples and basilicas together. */
  @Slot(offset = 208_068, size = 4)
  int templesCount();

  /** Shrines, temples and basilicas with no patrol cover. */
  @Slot(offset = 208_072, size = 4)
  int robberyCount();
}
