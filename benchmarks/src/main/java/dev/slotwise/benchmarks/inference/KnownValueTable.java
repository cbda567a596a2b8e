package dev.slotwise.benchmarks.inference;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.slotwise.inspect.find.Finder;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.io.Bytes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Looks for the values of each draw, and judges the first match. */
final class KnownValueTable {
  private static final int LEAST_RIGHT_PERCENT = 95;

  private record Search(String format, Draw draw, Optional<Match> first) {
    static Search of(String format, Draw draw) {
      List<Bytes> files = draw.files().stream().<Bytes>map(BufferBytes::new).toList();
      return new Search(
          format, draw, Finder.find(files, draw.values()).matches().stream().findFirst());
    }

    Outcome outcome() {
      return first
          .map(match -> Outcome.of(draw.field(), (int) match.offset(), match.slot()))
          .orElse(Outcome.WRONG);
    }

    boolean isRight() {
      return outcome() == Outcome.RIGHT;
    }
  }

  private KnownValueTable() {}

  static void print(Report report, List<Group> groups, boolean listsMistakes) {
    report.table(
        "A known value, in three samples",
        "Format",
        "right first",
        "another width first",
        "right, where another field has the values",
        "right, where none has",
        "right, where all three differ");
    List<Search> all = new ArrayList<>();
    for (Group group : groups) {
      List<Search> pooled = new ArrayList<>();
      for (Corpus corpus : group.formats()) {
        List<Search> searches =
            Draw.allOf(corpus).stream().map(draw -> Search.of(corpus.name(), draw)).toList();
        row(report, corpus.name(), searches);
        pooled.addAll(searches);
      }
      row(report, "**All " + group.name() + "**", pooled);
      report.target(
          "The right reading first, " + group.name(),
          LEAST_RIGHT_PERCENT,
          Share.of(pooled, Search::isRight));
      all.addAll(pooled);
    }
    if (listsMistakes) {
      System.out.println();
      all.stream()
          .filter(search -> !search.isRight())
          .collect(
              groupingBy(
                  search -> search.format + " " + search.draw.field().name(),
                  LinkedHashMap::new,
                  toList()))
          .forEach(KnownValueTable::printMistakes);
    }
  }

  private static void row(Report report, String label, List<Search> searches) {
    report.row(
        label,
        rightAmong(searches, draw -> true),
        Share.of(searches, search -> search.outcome() == Outcome.OTHER_WIDTH).toString(),
        rightAmong(searches, Draw::hasTwin),
        rightAmong(searches, draw -> !draw.hasTwin()),
        rightAmong(searches, Draw::allDiffer));
  }

  private static String rightAmong(List<Search> searches, Predicate<Draw> wanted) {
    List<Search> some = searches.stream().filter(search -> wanted.test(search.draw)).toList();
    return Share.of(some, Search::isRight).toString();
  }

  private static void printMistakes(String field, List<Search> mistakes) {
    Search example = mistakes.get(0);
    System.out.println(
        "- %s: %s not right, %s of them with a twin. %s at %s gave %s"
            .formatted(
                field,
                mistakes.size(),
                mistakes.stream().filter(search -> search.draw.hasTwin()).count(),
                example.draw.values(),
                example.draw.field().span(),
                example
                    .first
                    .map(match -> match.reading() + " at " + match.offset())
                    .orElse("nothing")));
  }
}
