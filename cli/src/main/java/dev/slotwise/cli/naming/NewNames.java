package dev.slotwise.cli.naming;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Checks the name that the user gives, and chooses those of new types and files. */
final class NewNames {
  private NewNames() {}

  static void requireUsable(String name, Layout layout) {
    if (name.isEmpty()) {
      throw new BadInputException("Give the slot a name.");
    }
    if (!SourceVersion.isIdentifier(name)
        || name.codePoints().anyMatch(Character::isIdentifierIgnorable)) {
      throw new BadInputException(
          Escapes.quoted(name)
              + " is not a Java name. Start with a letter, and use only letters, digits and _, as in cityFunds.");
    }
    if (SourceVersion.isKeyword(name)) {
      throw new BadInputException(name + " is a keyword of Java. Choose another name.");
    }
    if (layout.members().stream()
        .anyMatch(
            member ->
                member.name().equals(name) || member.storedName().equals(Optional.of(name)))) {
      throw new BadInputException(
          "%s has %s already. Choose another name.".formatted(layout.name().localName(), name));
    }
  }

  /** Returns the name of a type for a data file: {@code MyCity} for {@code my-city.sav}. */
  static String typeFor(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    String name =
        Pattern.compile("[^A-Za-z0-9]+")
            .splitAsStream(Normalizer.normalize(stem, Normalizer.Form.NFD).replaceAll("\\p{M}", ""))
            .filter(word -> !word.isEmpty())
            .map(
                word ->
                    Phrases.capitalized(
                        word.matches(".*[a-z].*") ? word : word.toLowerCase(Locale.ROOT)))
            .collect(Collectors.joining());
    return name.matches("[A-Z].*") ? name : "Data" + name;
  }

  /** Returns a Java file in a folder that no file there has the name of, in any letter case. */
  static Path fileIn(Path folder, String wanted) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<String> taken = files.map(file -> String.valueOf(file.getFileName())).toList();
      return folder
          .toRealPath()
          .resolve(
              firstFree(wanted, name -> taken.stream().anyMatch((name + ".java")::equalsIgnoreCase))
                  + ".java");
    }
  }

  static String firstFree(String wanted, Predicate<String> isTaken) {
    String name = wanted;
    for (int number = 2; isTaken.test(name); number++) {
      name = wanted + number;
    }
    return name;
  }
}
