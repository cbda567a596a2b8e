package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a game's own characters, one to a byte, for {@link Text#alphabet}. A byte outside the
 * alphabet reads as its number in braces, as in <code>{E1}</code>, and is written back so.
 *
 * <pre>
 * &#64;Alphabet(end = 0x50, value = {"7F= ", "80=ABCDEFGHIJKLMNOPQRSTUVWXYZ"})
 * interface Letters {}
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Alphabet {
  /**
   * {@return runs of characters, each after the hex number of its first byte and an equals sign}
   */
  String[] value();

  /** {@return the byte that ends a text and fills the rest of its slot, or -1 if there is none} */
  int end() default -1;
}
