package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import java.nio.ByteBuffer;

/** How one kind of value is stored. Each buffer holds just the bytes of one element. */
public interface Codec {
  Value read(ByteBuffer element);

  /**
   * Stores a value, and changes nothing if the element holds that value already.
   *
   * @throws InspectException if it is of another kind, or does not fit
   */
  void write(ByteBuffer element, Value value);

  /**
   * Reads what a person has typed.
   *
   * @throws InspectException if it is no such value
   */
  Value parse(String typed);

  /** Returns the value for a person, on one line and of bounded length. */
  default String display(ByteBuffer element) {
    return read(element).toString();
  }

  /** Returns the type in a few words, such as {@code unsigned integer}. */
  String typeName();

  /** Returns a value as the kind that this codec stores, or refuses it. */
  default <V extends Value> V require(Class<V> kind, Value value) {
    if (!kind.isInstance(value)) {
      throw new InspectException("it holds " + typeName() + ", not " + value);
    }
    return kind.cast(value);
  }
}
