package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a name to a value that is computed from slots. It takes no bytes, has no setter, and
 * returns an integer or a {@code boolean}. Unlike a default method, it is known to other
 * expressions, to the command and to the exports.
 *
 * <pre>
 * &#64;Derived("width * height") long pixels();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Derived {
  /** {@return the expression} */
  String value();
}
