package dev.slotwise.cli.layouts;

import dev.slotwise.schema.text.Escapes;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Reads an argument that names a file, and refuses an empty name, a dash, and a name that ends in a
 * slash.
 */
public final class FileNames implements ITypeConverter<Path> {
  @Override
  public Path convert(String typed) {
    if (typed.isEmpty()) {
      throw new TypeConversionException("the file's name is empty");
    }
    if (typed.equals("-")) {
      throw new TypeConversionException(
          "give a file's name; - does not stand for standard input or output");
    }
    // A Path forgets its last slash, and a file would get the folder's name.
    if (typed.endsWith("/")) {
      throw new TypeConversionException(Escapes.quoted(typed) + " names a folder, not a file");
    }
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw new TypeConversionException(
          Escapes.quoted(typed)
              + (typed.indexOf('\uFFFD') >= 0
                  ? " was garbled on its way here; use a UTF-8 locale"
                  : " is not a path: " + e.getReason()));
    }
  }
}
