package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that an {@link Overlay} or a {@link Part} is there only while a condition holds. Its method
 * returns an {@code Optional}, or a list that is otherwise empty, and the bindings add {@code
 * hasName()}. Setting it while it is absent throws {@code IllegalStateException}.
 *
 * <pre>
 * &#64;Slot(offset = 1, size = 4) &#64;Overlay &#64;When("kind == MOVE") Optional&lt;? extends Move&gt; move();
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface When {
  /** {@return the condition, an expression over the layout's members} */
  String value();
}
