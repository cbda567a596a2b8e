package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The same bytes in several files, or in several records. They may differ in length, and are then
 * compared from the front.
 */
public final class Samples {
  private final List<ByteBuffer> rows;
  private final long[] lengths;
  private final int size;
  private final boolean oneLength;

  private Samples(List<ByteBuffer> rows, long[] lengths) {
    this.rows = List.copyOf(rows);
    this.lengths = lengths;
    this.size = rows.stream().mapToInt(ByteBuffer::limit).min().orElse(0);
    this.oneLength = LongStream.of(lengths).allMatch(length -> length == lengths[0]);
  }

  /** Takes whole files or records, each from index 0 to its limit. */
  public static Samples of(List<ByteBuffer> rows) {
    return new Samples(rows, rows.stream().mapToLong(ByteBuffer::limit).toArray());
  }

  /** Takes the heads of some files, and the length of each whole file. */
  public static Samples ofHeads(List<ByteBuffer> heads, List<Long> lengths) {
    return new Samples(heads, lengths.stream().mapToLong(Long::longValue).toArray());
  }

  /** Returns each sample once, since a copy is no further evidence. */
  public Samples distinct() {
    Set<ByteBuffer> seen = new HashSet<>();
    return only(row -> seen.add(rows.get(row)));
  }

  /**
   * Returns the samples that in some bytes are neither a copy of another, nor one byte repeated.
   */
  Samples tellingIn(Span span) {
    List<ByteBuffer> slices = slices(span);
    Set<ByteBuffer> seen = new HashSet<>();
    return only(row -> seen.add(slices.get(row)) && !isFilled(slices.get(row)));
  }

  private static boolean isFilled(ByteBuffer bytes) {
    int rest = bytes.limit() - 1;
    return rest > 0 && bytes.slice(0, rest).equals(bytes.slice(1, rest));
  }

  private Samples only(IntPredicate isKept) {
    int[] kept = IntStream.range(0, count()).filter(isKept).toArray();
    return new Samples(
        IntStream.of(kept).mapToObj(rows::get).toList(),
        IntStream.of(kept).mapToLong(row -> lengths[row]).toArray());
  }

  public int count() {
    return lengths.length;
  }

  /** Returns how many bytes every sample has. */
  public int size() {
    return size;
  }

  /** Returns the length of the file or record that a sample comes from. */
  public long length(int row) {
    return lengths[row];
  }

  public boolean haveOneLength() {
    return oneLength;
  }

  /** Returns all the bytes that are at hand of a sample, to be read by index only. */
  public ByteBuffer row(int row) {
    return rows.get(row);
  }

  /** Returns a byte, from 0 to 255. */
  public int at(int row, int offset) {
    return Byte.toUnsignedInt(rows.get(row).get(offset));
  }

  /** Returns an unsigned number of one to eight bytes. */
  public long read(int row, int offset, int bytes, Endian order) {
    ByteBuffer sample = rows.get(row);
    long number = 0;
    for (int i = 0; i < bytes; i++) {
      int next = order == Endian.BIG_ENDIAN ? offset + i : offset + bytes - 1 - i;
      number = (number << Byte.SIZE) | Byte.toUnsignedLong(sample.get(next));
    }
    return number;
  }

  /** Returns that number in each sample. */
  public long[] column(int offset, int bytes, Endian order) {
    long[] numbers = new long[count()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = read(row, offset, bytes, order);
    }
    return numbers;
  }

  /** Returns some bytes of each sample. */
  public List<ByteBuffer> slices(Span span) {
    return rows.stream().map(row -> row.slice(span.offset(), span.size())).toList();
  }

  /** Returns whether a byte is the same in every sample. */
  public boolean isConstant(int offset) {
    int first = at(0, offset);
    for (int row = 1; row < count(); row++) {
      if (at(row, offset) != first) {
        return false;
      }
    }
    return true;
  }
}
