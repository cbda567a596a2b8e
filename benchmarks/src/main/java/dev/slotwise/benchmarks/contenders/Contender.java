package dev.slotwise.benchmarks.contenders;

/**
 * One way to work on one save. The work that starts with "open" starts from the bytes each time;
 * the rest uses a save that was opened once.
 */
public interface Contender {
  int CITY_SIDE = 80;
  int CITIZENS = 201;

  /** Opens the save, and returns the treasury. */
  int openAndReadOne();

  /**
   * Adds up {@code terrain} and {@code landValue} of all city cells, reaching each by its indexes.
   */
  int scanByIndex();

  /** The same, with a for-each loop where the library has one. */
  default int scanForEach() {
    return scanByIndex();
  }

  /** Opens the save, and scans it. */
  int openAndScan();

  /** Adds up every field of the save. */
  long readEverything();
}
