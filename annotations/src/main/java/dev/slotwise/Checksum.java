package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what an integer must hold, cut to its width. Its own bits count as zero. No setter updates
 * it: the reader gets {@code nameMatches()}, and the writer gets {@code seal()} and refuses to
 * write a file with a wrong checksum.
 *
 * <pre>
 * &#64;Slot(offset = 6, size = 2) &#64;Checksum("crc(16, 0x8005, 0xFFFF, true, 0, 0, 6)") int crc();
 * &#64;Slot(offset = 8, size = 1) &#64;Checksum(value = "~sum8(0, 8)", when = "inUse") int sum();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Checksum {
  /** {@return the expression, in which arithmetic wraps} */
  String value();

  /** {@return a condition without which the checksum counts as matching; empty for always} */
  String when() default "";
}
