package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;

/** One kind of value. Each method takes a buffer that holds just the bytes of one element. */
public interface Scalar {
  /** Returns the value for a person, on one line and of bounded length. */
  String show(ByteBuffer element);

  /** Writes the whole value as JSON. */
  void writeJson(ByteBuffer element, Writer out) throws IOException;

  /**
   * Stores what a user typed, and changes nothing if the element holds that value already.
   *
   * @throws BadInputException if it is no such value, or does not fit
   */
  void set(ByteBuffer element, String typed);

  /** Returns the type in a few words, such as {@code unsigned integer}. */
  String typeName();
}
