package dev.slotwise.benchmarks.inference;

import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The offsets within one header or record at which fields meet, in truth and in a draft. */
record Boundaries(List<Integer> real, List<Integer> drafted) {
  /** Compares the truth with a draft's slots, whose offsets count from the start of a file. */
  static Boundaries of(Corpus corpus, List<Span> slots) {
    Truth truth = corpus.truth();
    List<ByteBuffer> records =
        corpus.files().stream().flatMap(file -> truth.recordsOf(file).stream()).toList();
    return new Boundaries(
        between(truth.fields().stream().map(Field::span).toList(), truth, records),
        between(slots, truth, records));
  }

  private static List<Integer> between(List<Span> spans, Truth truth, List<ByteBuffer> records) {
    int size = truth.size();
    NavigableSet<Integer> edges = new TreeSet<>(List.of(0, size));
    for (Span span : spans) {
      edges.add(truth.withinRecord(span.offset()));
      edges.add(truth.withinRecord(span.end()));
    }
    List<Integer> cuts = List.copyOf(edges.headSet(size, true));
    // No samples could show where one constant ends and the next starts.
    return IntStream.range(1, cuts.size() - 1)
        .filter(i -> varies(records, cuts.get(i - 1), cuts.get(i + 1)))
        .mapToObj(cuts::get)
        .toList();
  }

  private static boolean varies(List<ByteBuffer> records, int from, int to) {
    ByteBuffer first = records.get(0).slice(from, to - from);
    return records.stream().anyMatch(record -> !record.slice(from, to - from).equals(first));
  }

  List<Integer> missed() {
    return real.stream().filter(offset -> !drafted.contains(offset)).toList();
  }

  List<Integer> invented() {
    return drafted.stream().filter(offset -> !real.contains(offset)).toList();
  }

  Share precision() {
    return Share.of(drafted, real::contains);
  }

  Share recall() {
    return Share.of(real, drafted::contains);
  }
}
