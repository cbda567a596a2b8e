package dev.slotwise.inspect.detect.array;

import dev.slotwise.schema.Span;
import java.util.List;

/**
 * Elements of one size in a row.
 *
 * @param shape their number, or for a grid its rows and columns
 * @param bits how much better the bytes are explained so
 */
public record Run(int offset, int stride, List<Integer> shape, double bits) {
  public int count() {
    return shape.stream().reduce(1, (one, other) -> one * other);
  }

  public Span span() {
    return new Span(offset, stride * count());
  }

  /** Returns the whole elements that lie within some of its bytes. */
  public Run within(Span part) {
    if (part.equals(span())) {
      return this;
    }
    int first = (part.offset() - offset + stride - 1) / stride;
    int count = Math.max(0, (int) (part.end() - offset) / stride - first);
    return new Run(offset + first * stride, stride, List.of(count), bits * count / count());
  }

  /** A few numbers side by side are more often separate fields, so small elements must be many. */
  public boolean isLongEnough() {
    return count() >= Math.max(3, Math.min(32, 128 / stride));
  }
}
