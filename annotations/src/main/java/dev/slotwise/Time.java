package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reads a stored integer as an {@code Instant}: so many ticks since an epoch, in UTC. The defaults
 * are those of Unix. A setter stores the last tick that is not after the value. The bindings add
 * {@code nameRaw()} and {@code setNameRaw} for what is stored.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4) &#64;Unsigned &#64;Time Instant modified();
 * &#64;Slot(offset = 4, size = 8) &#64;Time(epoch = "1601-01-01", tick = "PT0.0000001S") Instant created();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Time {
  /** {@return a date, or an instant such as {@code 1980-01-06T00:00:19Z}} */
  String epoch() default "1970-01-01";

  /** {@return the length of a tick, as {@code Duration.parse} takes it} */
  String tick() default "PT1S";
}
