package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives each element of an array so many bits, with none between them. In a little-endian slot the
 * elements start at the lowest bit of the first byte, and in a big-endian one at the highest. They
 * are unsigned unless the method says {@link Signed}.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4608) &#64;Count(3072) &#64;Packed(12) int cluster(int index);
 * &#64;Slot(offset = 4608, size = 19) &#64;Count(152) &#64;Packed(1) boolean owned(int index);
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Packed {
  /** {@return the bits of one element, from 1 to 56} */
  int value();
}
