package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a second reading of bytes that other slots, gaps or magic own, like a member of a C union.
 * An overlay does not count in the layout's total. On a {@link Part}, it marks a pointer to bytes
 * that something else owns, such as one back to a parent.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4) int raw();
 * &#64;Slot(offset = 0, size = 4) &#64;Overlay float ratio();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Overlay {}
