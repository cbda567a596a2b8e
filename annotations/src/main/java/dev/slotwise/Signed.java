package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a stored integer is in two's complement. This or {@link Unsigned} is required where the
 * Java type is wider than the stored integer; on an interface, it is the default for such slots
 * that the interface declares. A bit field or an enum is signed only if its own method says so.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 3) &#64;Signed int depth(); // 00 00 80 is -8388608
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Signed {}
