package dev.slotwise.benchmarks.inference;

import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fields of a header, or of a record, one after another from offset 0.
 *
 * @param repeats whether a file is nothing but such records
 */
record Truth(List<Field> fields, boolean repeats) {
  static final Truth HEADER = new Truth(List.of(), false);
  static final Truth RECORD = new Truth(List.of(), true);

  /** Adds fields that are alike but for their names. */
  Truth then(int size, Stored stored, String... names) {
    List<Field> longer = new ArrayList<>(fields);
    for (int i = 0; i < names.length; i++) {
      longer.add(new Field(names[i], new Span(size() + i * size, size), stored));
    }
    return new Truth(List.copyOf(longer), repeats);
  }

  int size() {
    return fields.stream().mapToInt(field -> field.span().size()).sum();
  }

  /** Turns an offset in a file into one in its record. One past a header stays as it is. */
  int withinRecord(long offset) {
    return Math.toIntExact(repeats ? offset % size() : offset);
  }

  /** Returns a file's header, or each of its records. */
  List<ByteBuffer> recordsOf(ByteBuffer file) {
    int size = size();
    if (repeats && file.limit() % size != 0) {
      throw new IllegalArgumentException(
          "a file of " + file.limit() + " bytes is not made of records of " + size);
    }
    return IntStream.range(0, repeats ? file.limit() / size : 1)
        .mapToObj(index -> file.slice(index * size, size))
        .toList();
  }
}
