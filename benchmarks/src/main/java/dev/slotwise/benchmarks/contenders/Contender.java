package dev.slotwise.benchmarks.contenders;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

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

  /**
   * Sets four fields of every citizen, each from 0 to 79, to values that the JIT cannot foresee.
   */
  void editCitizens(int[] values);

  /** Adds up every field of the save. */
  long readEverything();

  /** Loads the save from a stream, sets the treasury, and writes it to another. */
  void rewrite(InputStream in, int denarii, OutputStream out) throws IOException;

  /** Returns the save as it now stands. */
  byte[] bytes() throws IOException;
}
