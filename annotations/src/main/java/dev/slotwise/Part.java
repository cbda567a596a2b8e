package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Places a value outside the layout's fixed head, at a place or with a length that the file itself
 * gives. The method returns a layout, a {@code ByteBuffer}, any value that a {@link Slot} can hold,
 * or a {@code List} of those. Every string but {@link #after} is an expression.
 *
 * <p>A part with neither {@link #at} nor {@link #in} is in the <em>tail</em>: it follows the head,
 * and counts in the layout's size.
 *
 * <pre>
 * &#64;Part(size = "length") ByteBuffer data();
 * &#64;Part(after = "data", size = "4") int crc();
 * &#64;Part(at = "directory", count = "lumpCount") List&lt;? extends Lump&gt; lumps();
 * &#64;Part(in = "data") &#64;When("type == 'IHDR'") Optional&lt;? extends Header&gt; header();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Part {
  /** {@return where it starts, counted from the start of the file, or of {@link #in}} */
  String at() default "";

  /**
   * {@return the path of the slot or part that it lies inside, and of which it is a second reading}
   */
  String in() default "";

  /** {@return the part of the tail that it follows; the first one names none} */
  String after() default "";

  /**
   * Returns its length in bytes, which for a number is a constant. Without it, a layout takes its
   * own size, text ends with its NUL, and bytes or a list take the rest of the room.
   *
   * @return the length
   */
  String size() default "";

  /** {@return the number of elements in a list} */
  String count() default "";

  /** {@return a condition on the element {@code it}; a list ends with the first that meets it} */
  String until() default "";

  /** {@return the bytes, each from 0 to 255, before which a list, bytes or text ends} */
  int[] before() default {};

  /** {@return the bytes of one element: a constant for numbers, and a stride for layouts} */
  String each() default "";

  /**
   * Returns values for the held layout's {@link Given}s, as in {@code "width = bits / 8"}. One that
   * is left out takes {@code this} if the type fits, and otherwise the member of the same name.
   *
   * @return a name, an equals sign and an expression for each
   */
  String[] with() default {};

  /**
   * {@return whether the held layout counts {@link #at} from its own start, as a file within a
   * file}
   */
  boolean file() default false;

  /** {@return the byte order of a number, where it differs from the layout's} */
  Endian order() default Endian.UNSTATED;
}
