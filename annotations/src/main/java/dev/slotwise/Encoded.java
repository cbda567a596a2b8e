package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a number in another way than plain binary. For bytes that are no such number the getter
 * throws, or its {@code Optional} is empty. The bindings add {@code nameRaw()} and {@code
 * setNameRaw} for what is stored.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 3) &#64;Encoded(Encoding.BCD) int money();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Encoded {
  /** {@return how the number is stored} */
  Encoding value();
}
