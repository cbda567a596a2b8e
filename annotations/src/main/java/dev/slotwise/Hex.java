package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows an integer, or the code of an enum, in hexadecimal, in {@code toString} and in the command.
 *
 * <pre>
 * &#64;Slot(offset = 0, size = 4) &#64;Hex int address();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Hex {}
