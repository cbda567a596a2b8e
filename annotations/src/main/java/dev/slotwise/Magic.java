package dev.slotwise;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares fixed bytes. They are checked when the layout is opened, filled in by {@code create()},
 * and count in the layout's total. Give either {@link #text} or {@link #bytes}.
 *
 * <pre>
 * &#64;Layout(size = 4)
 * &#64;Magic(offset = 0, bytes = 0x7F)
 * &#64;Magic(offset = 1, text = "ELF")
 * interface ElfSignature {}
 * </pre>
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Magic.List.class)
public @interface Magic {
  /** {@return the position of the first byte, counted from the start of the layout} */
  int offset();

  /** {@return the bytes, as ASCII text} */
  String text() default "";

  /** {@return the bytes, each from 0 to 255} */
  int[] bytes() default {};

  /** Holds repeated {@link Magic} annotations. The compiler writes it for you. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** {@return the annotations, in the order written} */
    Magic[] value();
  }
}
