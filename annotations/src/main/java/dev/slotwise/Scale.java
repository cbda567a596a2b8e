package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a stored integer a unit: the value is stored &times; factor + plus, as the {@code double}
 * nearest the exact decimal. A setter stores the nearest step. The bindings add {@code nameRaw()}
 * and {@code setNameRaw} for what is stored.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 2) &#64;Unsigned &#64;Scale(factor = 0.1, plus = -40, unit = "C") double heat();
 * &#64;Slot(offset = 2, size = 4) &#64;Signed &#64;Scale(factor = 1.0 / 65536) double version();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Scale {
  /** {@return the value of one step, which is not 0} */
  double factor() default 1;

  /** {@return the value of a stored 0} */
  double plus() default 0;

  /** {@return what is shown after the value} */
  String unit() default "";
}
