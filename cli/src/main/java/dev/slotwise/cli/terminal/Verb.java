package dev.slotwise.cli.terminal;

import java.io.IOException;

/** One verb of the command, after its options have been filled in. */
public interface Verb {
  /**
   * Does the work.
   *
   * @throws IOException for a file that is wrong or cannot be used; the message is shown as it is
   * @throws BadInputException for any other fault of the input
   */
  ExitStatus run(Terminal terminal) throws IOException;
}
