package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a {@code String} in a fixed number of bytes. A setter refuses text that is too long, or
 * that would not read back the same.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 16) &#64;Text(charset = "US-ASCII") String name();
 * &#64;Slot(offset = 16, size = 8) &#64;Text(charset = "IBM437", pad = Pad.SPACE) String label();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Text {
  /**
   * Returns the charset. Give either this or an {@link #alphabet}.
   *
   * @return any charset of one byte to a character, or one of {@code java.base} that needs no byte
   *     order mark
   */
  String charset() default "";

  /** {@return a type that is annotated with {@link Alphabet}} */
  Class<?> alphabet() default void.class;

  /** {@return what follows text that is shorter than the slot} */
  Pad pad() default Pad.NUL;
}
