package dev.slotwise.schema;

/** A line of a text file, counted from 1. */
public record SourceLine(String file, int number) {
  /** Returns the line as compilers print it, such as {@code foo.h:12}. */
  @Override
  public String toString() {
    return file + ":" + number;
  }
}
