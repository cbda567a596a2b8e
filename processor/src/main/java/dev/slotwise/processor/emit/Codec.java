package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/**
 * How one kind of value is read and written. In all of these, {@code at} is an expression for the
 * value's position within the layout.
 */
interface Codec {
  TypeName getterType();

  default TypeName setterType() {
    return getterType();
  }

  /** Returns an expression for the value. */
  CodeBlock read(CodeBlock at);

  /** As {@link #read(CodeBlock)}, where more is known of the storage. Only views gain by that. */
  default CodeBlock read(CodeBlock at, Backing backing) {
    return read(at);
  }

  /** As {@link #read(CodeBlock)}, where {@link #hasValue} is known to hold. */
  default CodeBlock readValid(CodeBlock at) {
    return read(at);
  }

  /** Returns the statements with which the getter starts, if the value may be absent. */
  default CodeBlock ifAbsent() {
    return CodeBlock.of("");
  }

  /**
   * Returns statements that store a value of the setter's type, or refuse it and change nothing.
   */
  CodeBlock write(CodeBlock at, CodeBlock value);

  /** As {@link #write}, for a value of the getter's type. */
  default CodeBlock writeAsRead(CodeBlock at, CodeBlock value) {
    return write(at, value);
  }

  /** Returns an expression for {@code toString}: short, and never throwing. */
  default CodeBlock describe(CodeBlock at, CodeBlock value) {
    return value;
  }

  /** Returns whether the value is a view, for which the writer has a writable getter. */
  default boolean isView() {
    return false;
  }

  /** Returns an expression for all elements, if the kind has a better one than a call for each. */
  default Optional<CodeBlock> list(Backing backing) {
    return Optional.empty();
  }

  /** Returns a test that the bytes are a value, if {@link #read} throws where they are none. */
  default Optional<CodeBlock> hasValue(CodeBlock at) {
    return Optional.empty();
  }

  /** Returns the values that the setter takes, in words, if its Javadoc should state them. */
  default Optional<String> limits() {
    return Optional.empty();
  }
}
