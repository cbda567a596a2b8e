package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says where in its layout a value lies. The method's return type says what the value is: an
 * integer, a floating-point number, a boolean, an enum with {@link Code}s or an {@code Optional} of
 * one, {@link Text}, {@code byte[]}, a record around one of those, or another {@link Layout}.
 *
 * <pre>
 * &#64;Slot(offset = 4, size = 4) int denarii();
 * &#64;Slot(offset = 8, size = 2, order = Endian.BIG_ENDIAN) short port();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Slot {
  /** {@return the position of the first byte, counted from the start of the layout} */
  int offset();

  /** {@return the number of bytes; of all elements together, for an array} */
  int size();

  /** {@return the byte order of this number, where it differs from the layout's} */
  Endian order() default Endian.UNSTATED;
}
