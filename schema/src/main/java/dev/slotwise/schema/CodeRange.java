package dev.slotwise.schema;

/** An inclusive range of stored numbers. */
public record CodeRange(long first, long last) {
  public boolean contains(long code) {
    return first <= code && code <= last;
  }

  public boolean isSingle() {
    return first == last;
  }

  @Override
  public String toString() {
    return isSingle() ? Long.toString(first) : first + ".." + last;
  }
}
