package dev.slotwise.cli.terminal;

import java.io.IOException;

/** One verb of the command, after its options have been filled in. */
public interface Verb {
  /**
   * Does the work.
   *
   * @throws IOException if a file cannot be read or written
   * @throws BadInputException for a fault of the input
   */
  ExitStatus run(Terminal terminal) throws IOException;
}
