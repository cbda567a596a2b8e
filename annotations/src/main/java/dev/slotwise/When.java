package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an {@link Overlay} one case of a union: it is there only while a condition holds. Its
 * method returns an {@code Optional}, and the bindings add {@code hasName()}. Setting it while it
 * is absent throws {@code IllegalStateException}.
 *
 * <pre>
 * &#64;Slot(offset = 1, size = 4) &#64;Overlay &#64;When("kind == MOVE") Optional&lt;? extends Move&gt; move();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface When {
  /** {@return the condition, an expression over the layout's slots} */
  String value();
}
