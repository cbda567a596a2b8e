package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a stored integer is never negative. This or {@link Signed} is required where the Java
 * type is wider than the stored integer; on an interface, it is the default for such slots that the
 * interface declares. An unsigned {@code long} of 8 bytes carries the bits, as {@link
 * Long#toUnsignedString(long)} reads them.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4) &#64;Unsigned long tribute(); // FF FF FF FF is 4294967295
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Unsigned {}
