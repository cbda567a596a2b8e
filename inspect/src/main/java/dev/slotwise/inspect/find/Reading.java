package dev.slotwise.inspect.find;

import java.util.function.Consumer;

/**
 * One way in which the wanted values could be stored.
 *
 * <p>A reading is tried at a <i>key</i>: the byte that holds the highest digit of a number, or the
 * first letter of a text. Readings that differ only in their width or padding thus meet at one key,
 * and count as one place.
 */
interface Reading {
  /** Returns whether the key can be this byte in the lead file, which has the largest value. */
  boolean allowsKey(int unsignedByte);

  /** Returns a weight that no fit of this reading beats. */
  Weight bestWeight();

  /** Returns whether every file holds its value at a key. It is asked often, and must be quick. */
  boolean holds(Window window, int key);

  /** Hands over each slot that reads the values at a key that {@link #holds} them. */
  void fit(Window window, int key, Consumer<Fit> fits);
}
