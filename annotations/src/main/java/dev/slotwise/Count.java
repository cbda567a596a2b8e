package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a slot an array. The method takes one {@code int} for each dimension, and the last index
 * runs fastest. The size of an element is the slot's size over the product of the counts.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 40) &#64;Count(10) int score(int index);
 * &#64;Slot(offset = 40, size = 1_200) &#64;Count({20, 30}) short height(int y, int x);
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Count {
  /** {@return the length of each dimension, for one to four dimensions} */
  int[] value();
}
