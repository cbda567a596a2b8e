package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Narrows a slot to a contiguous run of bits in its integer. The value is shifted down, and is
 * unsigned unless the method says {@link Signed}. Methods with the same offset and size and
 * disjoint masks share one slot. A write keeps every bit outside its mask.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 1) &#64;Bits(0x0F) int stock();
 * &#64;Slot(offset = 0, size = 1) &#64;Bits(0x80) boolean burning();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Bits {
  /** {@return the mask, applied to each element if the slot is an array} */
  long value();
}
