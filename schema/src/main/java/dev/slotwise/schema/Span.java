package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** A run of bytes within a layout. */
public record Span(int offset, int size) {
  public long end() {
    return (long) offset + size;
  }

  public boolean overlaps(Span other) {
    return offset < other.end() && other.offset < end();
  }

  /** Returns the runs of this span that none of {@code taken} covers, in order. */
  public List<Span> without(Collection<Span> taken) {
    List<Span> free = new ArrayList<>();
    long next = offset;
    for (Span span : taken.stream().sorted(Comparator.comparingInt(Span::offset)).toList()) {
      if (span.size > 0 && overlaps(span)) {
        if (span.offset > next) {
          free.add(new Span((int) next, (int) (span.offset - next)));
        }
        next = Math.max(next, span.end());
      }
    }
    if (next < end()) {
      free.add(new Span((int) next, (int) (end() - next)));
    }
    return free;
  }

  // Java links the equals and hashCode of a record on first use, which slows a short command.
  @Override
  public boolean equals(Object other) {
    return other instanceof Span span && offset == span.offset && size == span.size;
  }

  @Override
  public int hashCode() {
    return 31 * offset + size;
  }

  /** Returns the first and last byte, as in {@code 4..7}, or the only one. */
  @Override
  public String toString() {
    return size == 1 ? Integer.toString(offset) : offset + ".." + (end() - 1);
  }
}
