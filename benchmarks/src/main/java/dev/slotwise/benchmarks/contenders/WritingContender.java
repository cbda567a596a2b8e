package dev.slotwise.benchmarks.contenders;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A contender that can change a save too. */
public interface WritingContender extends Contender {
  /**
   * Sets four fields of every citizen, each from 0 to 79, to values that the JIT cannot foresee.
   */
  void editCitizens(int[] values);

  /** Loads the save from a stream, sets the treasury, and writes it to another. */
  void rewrite(InputStream in, int denarii, OutputStream out) throws IOException;

  /** Returns the save as it now stands. */
  byte[] bytes() throws IOException;
}
