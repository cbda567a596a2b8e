package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a value that the layout's holder passes in, through {@link Part#with}: an integer, a
 * {@code boolean}, an enum, or a layout such as the file's root. A layout with givens has no
 * factories, since only its holder can open it.
 *
 * <pre>
 * &#64;Given int width();
 * &#64;Part(count = "width") List&lt;? extends Pixel&gt; pixels();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Given {}
