package dev.slotwise.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/**
 * Puts a failure of the file system into words. Some of Java's exceptions carry no reason, and only
 * their class tells it.
 */
public final class Failures {
  private Failures() {}

  /** Returns the cause, with the file's name if the exception has one. */
  public static String describe(IOException failure) {
    return failure instanceof FileSystemException named && named.getFile() != null
        ? named.getFile() + ": " + reasonOf(failure)
        : reasonOf(failure);
  }

  /** Returns the cause without a file's name, which may be that of a draft. */
  public static String reasonOf(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return Objects.requireNonNullElse(
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage(),
        "the system refused it");
  }
}
