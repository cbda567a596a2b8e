package dev.slotwise.caesar2.check;

import java.util.List;

/** Collects the findings under one part of a save. */
final class Findings {
  private final List<Finding> found;
  private final String prefix;

  Findings(List<Finding> found, String prefix) {
    this.found = found;
    this.prefix = prefix;
  }

  /** Returns the collector for one element of an array. */
  Findings in(String array, int index) {
    return new Findings(found, prefix + array + "[" + index + "].");
  }

  /** Returns the collector for one cell of a grid. */
  Findings in(String grid, int y, int x) {
    return in(grid + "[" + y + "]", x);
  }

  void add(Severity severity, String slot, long value, String rule) {
    found.add(new Finding(severity, prefix + slot, value, rule));
  }

  /** Reports a value outside an inclusive range, and returns whether it lay inside. */
  boolean range(Severity severity, String slot, long value, int least, int most) {
    boolean inside = value >= least && value <= most;
    if (!inside) {
      add(
          severity,
          slot,
          value,
          (severity == Severity.WARNING ? "is normally " : "must be ") + least + " to " + most);
    }
    return inside;
  }
}
