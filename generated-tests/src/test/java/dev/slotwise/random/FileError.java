package dev.slotwise.random;

import java.util.Optional;
import java.util.function.Supplier;

/** The oracle's sign that an expression has no value for some bytes. */
public final class FileError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public FileError() {
    super("an error of the file", null, false, false);
  }

  public static void unless(boolean holds) {
    if (!holds) {
      throw new FileError();
    }
  }

  /** Returns the result, or nothing if there is an error of the file. */
  public static <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (FileError error) {
      return Optional.empty();
    }
  }
}
