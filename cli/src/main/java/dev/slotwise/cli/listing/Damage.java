package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The parts that a listing could not show, because the file cannot hold them. */
public final class Damage {
  private static final int MOST_TOLD = 5;

  private final Set<String> first = new LinkedHashSet<>();
  private boolean hasMore;

  /**
   * Notes a node if it is such a part, and returns whether its cause is none of those kept so far.
   */
  boolean note(Node node) {
    Optional<String> cause =
        node instanceof MissingNode missing ? missing.damage() : Optional.empty();
    if (cause.isEmpty() || first.contains(cause.get())) {
      return false;
    }
    hasMore |= first.size() == MOST_TOLD;
    return hasMore || first.add(cause.get());
  }

  Optional<String> firstCause() {
    return first.stream().findFirst();
  }

  /** Prints the first few causes, and returns whether there was any. */
  public boolean report(Terminal terminal) {
    terminal.flush();
    first.forEach(terminal::error);
    if (hasMore) {
      terminal.error("more parts are damaged; slotwise check lists them");
    }
    return !first.isEmpty();
  }
}
