package dev.slotwise.random;

/** A source file of layouts that was drawn from a seed. */
public interface Drawn {
  String PACKAGE = "drawn";

  long seed();

  /** Returns the simple name of the interface that encloses all its types. */
  String holder();

  /** Returns the simple name of the outermost layout. */
  String rootName();

  /** Returns the text of the source file. */
  String source();
}
