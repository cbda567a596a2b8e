package dev.slotwise.random;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** An argument of a reflective call. The method must declare exactly this parameter type. */
public record Argument(Class<?> type, Object value) {
  public static <T> Argument of(Class<T> type, T value) {
    return new Argument(type, value);
  }

  /** Calls a public method, and lets its exceptions through, unchecked. */
  public static Object call(
      Class<?> owner, Object receiver, String name, List<Argument> arguments) {
    try {
      return owner
          .getMethod(name, arguments.stream().map(Argument::type).toArray(Class<?>[]::new))
          .invoke(receiver, arguments.stream().map(Argument::value).toArray());
    } catch (ReflectiveOperationException failure) {
      if (failure.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      if (failure.getCause() instanceof IOException thrown) {
        throw new UncheckedIOException(thrown);
      }
      throw new AssertionError(failure);
    }
  }
}
