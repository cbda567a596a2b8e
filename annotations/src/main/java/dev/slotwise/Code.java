package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the number that is stored for an enum constant. Ordinals are never used. A write stores the
 * constant's first code, unless the slot already holds one of its codes.
 *
 * <pre>
 * enum Ground {
 *   &#64;Code(value = 0, to = 7) RUBBLE,
 *   &#64;Code(8) &#64;Code(12) GRASS
 * }
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
@Repeatable(Code.List.class)
public @interface Code {
  /** {@return the stored number, or the first of a range} */
  long value();

  /** {@return the last number of an inclusive range; leave it out for a single number} */
  long to() default Long.MIN_VALUE;

  /** Holds repeated {@link Code} annotations. The compiler writes it for you. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.FIELD)
  @interface List {
    /** {@return the annotations, in the order written} */
    Code[] value();
  }
}
