package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds running text, in which any slot would only cut out a few words. */
public final class Prose {
  private Prose() {}

  /**
   * Returns the runs of a gap that are text in every sample, and go on without padding for longer
   * than a field.
   */
  public static List<Span> in(Samples samples, Span gap) {
    List<Span> runs = new ArrayList<>();
    int start = gap.offset();
    for (int at = start; at <= gap.end(); at++) {
      if (at == gap.end() || !isText(samples, at) || (at > start && isPadding(samples, at))) {
        if (at - start > TextDetector.LONGEST) {
          runs.add(new Span(start, at - start));
        }
        start = at + 1;
      }
    }
    return runs;
  }

  private static boolean isText(Samples samples, int offset) {
    for (int row = 0; row < samples.count(); row++) {
      int value = samples.at(row, offset);
      if ((value < ' ' && !Character.isWhitespace(value)) || value > 0xF4) {
        return false;
      }
    }
    return true;
  }

  /** One sample alone has spaces in a row wherever it is indented. */
  private static boolean isPadding(Samples samples, int offset) {
    return samples.count() > 1
        && samples.at(0, offset) == ' '
        && samples.at(0, offset - 1) == ' '
        && samples.isConstant(offset)
        && samples.isConstant(offset - 1);
  }
}
