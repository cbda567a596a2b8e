package dev.slotwise.cli.verbs;

import dev.slotwise.schema.text.Escapes;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --package}. */
final class PackageConverter implements ITypeConverter<String> {
  @Override
  public String convert(String typed) {
    if (!SourceVersion.isName(typed)
        || typed.codePoints().anyMatch(Character::isIdentifierIgnorable)) {
      throw new TypeConversionException(
          Escapes.quoted(typed) + " is no name of a package, such as org.example.saves");
    }
    return typed;
  }
}
