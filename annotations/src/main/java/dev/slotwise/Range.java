package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which values a number may have, in the units that its getter returns. A setter refuses any
 * other, unless the slot holds it already, and {@code slotwise check} reports it. Reading never
 * fails.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4) &#64;Range(min = 0, max = 25) int taxRate();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Range {
  /** {@return the least value} */
  double min() default Double.NEGATIVE_INFINITY;

  /** {@return the greatest value} */
  double max() default Double.POSITIVE_INFINITY;
}
