package dev.slotwise.benchmarks.inference;

import static java.util.stream.Collectors.joining;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Drafts a layout for each format, and scores its boundaries. */
final class BoundaryTable {
  private static final int LEAST_PRECISION_PERCENT = 90;
  private static final int LEAST_RECALL_PERCENT = 70;
  private static final int MOST_SLOTS_SHOWN = 6;

  private BoundaryTable() {}

  static void print(Report report, List<Group> groups, boolean listsMistakes) {
    report.table("Boundaries, from 20 samples", "Format", "precision", "recall");
    List<String> mistakes = new ArrayList<>();
    for (Group group : groups) {
      Share precision = Share.NONE;
      Share recall = Share.NONE;
      for (Corpus corpus : group.formats()) {
        List<Placed> slots = draftedIn(corpus);
        Boundaries found = Boundaries.of(corpus, slots.stream().map(Placed::span).toList());
        report.row(corpus.name(), found.precision().toString(), found.recall().toString());
        precision = precision.plus(found.precision());
        recall = recall.plus(found.recall());
        Stream.concat(found.missed().stream(), found.invented().stream())
            .sorted()
            .forEach(offset -> mistakes.add(mistake(corpus, found, slots, offset)));
      }
      report.row("**All " + group.name() + "**", precision.toString(), recall.toString());
      report.target("Precision of boundaries, " + group.name(), LEAST_PRECISION_PERCENT, precision);
      report.target("Recall of boundaries, " + group.name(), LEAST_RECALL_PERCENT, recall);
    }
    if (listsMistakes) {
      System.out.println("\n" + String.join("\n", mistakes));
    }
  }

  private static List<Placed> draftedIn(Corpus corpus) {
    Layout layout = Drafts.of(corpus.files());
    Truth truth = corpus.truth();
    return corpus.files().stream()
        .flatMap(
            file ->
                Placed.allOf(layout, file, truth.repeats() ? file.limit() : truth.size()).stream())
        .distinct()
        .toList();
  }

  private static String mistake(Corpus corpus, Boundaries found, List<Placed> slots, int offset) {
    Truth truth = corpus.truth();
    String real =
        truth.fields().stream()
            .filter(field -> touches(field.span(), offset))
            .map(field -> field.name() + " " + field.span())
            .collect(joining(", "));
    List<String> drafted = new ArrayList<>();
    Set<Span> shown = new HashSet<>();
    for (Placed slot : slots) {
      Span span = new Span(truth.withinRecord(slot.span().offset()), slot.span().size());
      boolean holdsRecords = truth.repeats() && span.size() % truth.size() == 0;
      if (touches(span, offset) && !holdsRecords && shown.add(span)) {
        drafted.add(slot.path() + " " + span);
      }
    }
    return "- %s, %s at %s. True: %s. Drafted: %s"
        .formatted(
            corpus.name(),
            found.real().contains(offset) ? "missed" : "false",
            offset,
            real,
            drafted.isEmpty()
                ? "a gap"
                : drafted.stream().limit(MOST_SLOTS_SHOWN).collect(joining(", ")));
  }

  private static boolean touches(Span span, int boundary) {
    return span.offset() <= boundary && boundary <= span.end();
  }
}
