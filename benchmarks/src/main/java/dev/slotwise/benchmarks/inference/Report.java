package dev.slotwise.benchmarks.inference;

import java.util.ArrayList;
import java.util.List;

/** Prints Markdown tables as they are measured, and keeps the targets for a last one. */
final class Report {
  private final List<List<String>> targets = new ArrayList<>();

  /** Starts a table whose first column has labels, and the others figures. */
  void table(String title, String... heads) {
    System.out.println("\n### " + title + "\n");
    row(heads);
    System.out.println("|---|" + "--:|".repeat(heads.length - 1));
  }

  void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  void target(String measure, String target, String measured, boolean isMet) {
    targets.add(List.of(measure, target, measured, isMet ? "met" : "**MISSED**"));
  }

  void target(String measure, int leastPercent, Share measured) {
    target(
        measure,
        "at least " + leastPercent / 100.0,
        measured.toString(),
        measured.reaches(leastPercent));
  }

  void printTargets() {
    table("Targets of find and infer", "Measure", "Target", "Measured", "");
    targets.forEach(cells -> row(cells.toArray(String[]::new)));
  }
}
