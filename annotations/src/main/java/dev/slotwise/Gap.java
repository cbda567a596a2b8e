package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares bytes that are unused or not yet understood. They count in the layout's total, and every
 * write keeps them as they are.
 *
 * <pre>
 * &#64;Layout(size = 4)
 * &#64;Gap(offset = 1, size = 3)
 * interface Gate {
 *   &#64;Slot(offset = 0, size = 1) boolean open();
 * }
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Gap.List.class)
public @interface Gap {
  /** {@return the position of the first byte, counted from the start of the layout} */
  int offset();

  /** {@return the number of bytes} */
  int size();

  /** Holds repeated {@link Gap} annotations. The compiler writes it for you. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** {@return the annotations, in the order written} */
    Gap[] value();
  }
}
