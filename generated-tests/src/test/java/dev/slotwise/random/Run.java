package dev.slotwise.random;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** Which drawings a test run takes: {@code -Dlayouts} seeds in a row, from {@code -Dseed}. */
public record Run(long firstSeed, int drawings) {
  private static final int BATCH = 50;

  /** Reads the system properties. */
  public static Run fromProperties(int defaultDrawings) {
    Run run =
        new Run(
            Long.parseLong(System.getProperty("seed", "1")),
            Integer.parseInt(System.getProperty("layouts", String.valueOf(defaultDrawings))));
    if (run.firstSeed < 0 || run.drawings < 1) {
      throw new IllegalArgumentException(
          "Give -Dseed of 0 or more and -Dlayouts of 1 or more: " + run);
    }
    return run;
  }

  /**
   * Returns the drawings, in batches for one run of javac each. Each is drawn when it is reached.
   */
  public <T> Iterable<List<T>> batches(LongFunction<T> drawer) {
    return () ->
        IntStream.iterate(0, from -> from < drawings, from -> from + BATCH)
            .mapToObj(
                from ->
                    IntStream.range(from, Math.min(drawings, from + BATCH))
                        .mapToObj(i -> drawer.apply(firstSeed + i))
                        .toList())
            .iterator();
  }

  /** Returns a failure's message, with all that it takes to repeat it. */
  public static String report(Drawn drawing, String fault, String source) {
    return "Seed "
        + drawing.seed()
        + " (repeat with -Dseed="
        + drawing.seed()
        + " -Dlayouts=1): "
        + fault
        + "\n\n"
        + source;
  }
}
