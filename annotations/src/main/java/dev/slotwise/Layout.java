package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as a binary layout. Every byte of its fixed head must belong to one {@link
 * Slot}, {@link Gap} or {@link Magic}, or the build fails. What lies beyond the head is a {@link
 * Part}.
 *
 * <pre>
 * &#64;Layout(size = 8, order = Endian.LITTLE_ENDIAN)
 * &#64;Gap(offset = 6, size = 2)
 * interface Toll {
 *   &#64;Slot(offset = 0, size = 4) int fee();
 *   &#64;Slot(offset = 4, size = 2) short gate();
 * }
 * </pre>
 *
 * <p>This generates {@code TollReader}, {@code TollWriter}, {@code TollOffsets} and the resource
 * {@code Toll.slotwise.json}, all in the package of the interface.
 *
 * <p>A layout may extend another of the same size to refine it. Its new slots take over gap bytes
 * of the parent, whose byte order it keeps.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Layout {
  /** {@return the number of bytes that the slots, gaps and magic must add up to, at most 1 GiB} */
  int size();

  /** {@return the byte order, required once this layout itself holds a multi-byte number} */
  Endian order() default Endian.UNSTATED;

  /**
   * Returns a condition in place of {@link #order}, for a format whose files say which order they
   * use. It may read givens, and slots of one byte or with an order of their own.
   *
   * @return the condition under which numbers are big-endian; they are little-endian otherwise
   */
  String bigEndianWhen() default "";

  /** {@return whether bytes that nothing owns count as gaps, for a format still being explored} */
  boolean partial() default false;
}
