package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.checksum.ChecksumDetector;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks for checksums in the heads that one comparison finds changed. */
public final class SumSearch {
  /** The search reads the whole head several times. */
  private static final int LONGEST = 4 << 20;

  /** A reading is only offered, so it needs less evidence than in a draft. */
  private static final double LEAST_BITS = 4;

  /** A layout that has shown no checksum in so many of its records is taken to have none. */
  private static final int MOST_TRIES = 8;

  private final Map<QualifiedName, Integer> failures = new HashMap<>();

  /** Starts the search for one comparison. */
  public SumSearch() {}

  List<Guess> in(Layout layout, Samples heads) {
    int failed = failures.getOrDefault(layout.name(), 0);
    if (heads.size() > LONGEST || failed == MOST_TRIES) {
      return List.of();
    }
    // Each further try is a further chance for a false one, so it asks for more.
    List<Guess> found =
        ChecksumDetector.find(heads, layout.unnamed(), Optional.empty(), LEAST_BITS + failed);
    failures.put(layout.name(), found.isEmpty() ? failed + 1 : 0);
    return found.stream()
        .filter(
            guess ->
                layout.order().isEmpty() || guess.slot().within(layout.order()).order().isEmpty())
        .toList();
  }
}
