package dev.slotwise.cli.known;

import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.schema.text.Phrases;
import java.lang.reflect.Method;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Turns the titles of columns into names that the slots of one layout can have. */
final class SlotNames {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{Nd}]+");

  /** A slot has no parameters, so it clashes only with methods that have none. */
  private static final Set<String> IN_EVERY_BINDING =
      Stream.concat(
              Stream.of(Object.class.getDeclaredMethods())
                  .filter(method -> method.getParameterCount() == 0)
                  .map(Method::getName),
              Stream.of(BindingMethod.values())
                  .map(BindingMethod::declaration)
                  .filter(method -> method.parameters().isEmpty())
                  .map(method -> method.name()))
          .collect(Collectors.toUnmodifiableSet());

  private SlotNames() {}

  /** Returns {@code cityFunds} for {@code City funds}, or nothing for a title without a word. */
  static Optional<String> of(String title) {
    String joined =
        BETWEEN_WORDS
            .splitAsStream(Normalizer.normalize(title, Normalizer.Form.NFC))
            .filter(word -> !word.isEmpty())
            .map(word -> word.matches(".*\\p{Ll}.*") ? word : word.toLowerCase(Locale.ROOT))
            .map(Phrases::capitalized)
            .collect(Collectors.joining());
    if (joined.isEmpty()) {
      return Optional.empty();
    }
    int first = joined.codePointAt(0);
    String name =
        Character.isDigit(first)
            ? "value" + joined
            : Character.toString(Character.toLowerCase(first))
                + joined.substring(Character.charCount(first));
    boolean isTaken = SourceVersion.isKeyword(name) || IN_EVERY_BINDING.contains(name);
    return Optional.of(isTaken ? name + "Value" : name);
  }

  /** Returns what the bindings may make of a name. Two slots must have none of that in common. */
  static List<String> claimsOf(String name) {
    return List.of(Phrases.upperSnakeCase(name), Phrases.upperSnakeCase(name + "Raw"));
  }
}
