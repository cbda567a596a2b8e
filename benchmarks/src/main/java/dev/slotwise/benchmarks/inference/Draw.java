package dev.slotwise.benchmarks.inference;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Three samples, and the value that one field has in each.
 *
 * @param field with its offset in the files
 * @param hasTwin whether another field of the header, or of any record, has the same three values
 */
record Draw(Field field, List<ByteBuffer> files, List<String> values, boolean hasTwin) {
  private static final int SAMPLES = 3;
  private static final int FOR_EACH_FIELD = 10;

  /** Enough to meet a field that differs in one sample of twenty, and to give up on a constant. */
  private static final int TRIES = 1000;

  /** Draws equally often for each number or text that varies. */
  static List<Draw> allOf(Corpus corpus) {
    Random random = new Random(1);
    List<Draw> draws = new ArrayList<>();
    for (Field field : corpus.truth().fields()) {
      int wanted = draws.size() + FOR_EACH_FIELD;
      for (int tries = 0; tries < TRIES && draws.size() < wanted; tries++) {
        attempt(corpus, field, random).ifPresent(draws::add);
      }
    }
    return draws;
  }

  private static Optional<Draw> attempt(Corpus corpus, Field field, Random random) {
    Truth truth = corpus.truth();
    List<ByteBuffer> shuffled = new ArrayList<>(corpus.files());
    Collections.shuffle(shuffled, random);
    List<ByteBuffer> files = List.copyOf(shuffled.subList(0, SAMPLES));
    int records = files.stream().mapToInt(file -> truth.recordsOf(file).size()).min().orElseThrow();
    Field placed = field.movedBy(random.nextInt(records) * truth.size());
    List<String> values = valuesOf(placed, files);
    if (values.size() < SAMPLES || Set.copyOf(values).size() == 1) {
      return Optional.empty();
    }
    int holders = 0;
    for (int record = 0; record < records; record++) {
      for (Field other : truth.fields()) {
        holders += valuesOf(other.movedBy(record * truth.size()), files).equals(values) ? 1 : 0;
      }
    }
    return Optional.of(new Draw(placed, files, values, holders > 1));
  }

  private static List<String> valuesOf(Field field, List<ByteBuffer> files) {
    return files.stream().flatMap(file -> field.valueIn(file).stream()).toList();
  }

  boolean allDiffer() {
    return Set.copyOf(values).size() == SAMPLES;
  }
}
