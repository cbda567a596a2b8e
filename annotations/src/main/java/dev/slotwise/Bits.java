package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Narrows a slot to a contiguous run of bits in its integer, or in each element of an array. Give
 * either a mask, or {@link #from} and {@link #count}. The value is shifted down, and is unsigned
 * unless the method says {@link Signed}. Methods may share bytes, whatever their offsets, sizes and
 * orders, if they take no bit twice. A write keeps every other bit.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 1) &#64;Bits(0x0F) int stock();
 * &#64;Slot(offset = 0, size = 1) &#64;Bits(from = 4, count = 3) int level();
 * &#64;Slot(offset = 0, size = 1) &#64;Bits(0x80) boolean burning();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Bits {
  /**
   * Returns the mask. In an integer of more than four bytes, give a run that reaches bit 31 or
   * above with {@link #from} and {@link #count}, since Java extends the sign of an {@code int}.
   *
   * @return the mask
   */
  long value() default 0;

  /** {@return the run's lowest bit, where 0 is the integer's lowest in either byte order} */
  int from() default 0;

  /** {@return the number of bits in the run} */
  int count() default 0;
}
