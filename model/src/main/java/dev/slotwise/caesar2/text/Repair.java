package dev.slotwise.caesar2.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a correction does to one string, and what it expects to find there. */
public sealed interface Repair {
  /** Returns how many strings it replaces, from the correction's own on. */
  default int width() {
    return 1;
  }

  /** Returns what takes their place, or empty if they do not hold what it expects. */
  Optional<List<String>> apply(List<String> strings);

  /** Says what it expects, for a message. */
  String expectation();

  /** Puts one character in the place of another. */
  record Replace(int position, char expected, char replacement) implements Repair {
    @Override
    public Optional<List<String>> apply(List<String> strings) {
      String text = strings.get(0);
      return text.startsWith(String.valueOf(expected), position)
          ? Optional.of(
              List.of(text.substring(0, position) + replacement + text.substring(position + 1)))
          : Optional.empty();
    }

    @Override
    public String expectation() {
      return GameFont.describe(expected) + " at character " + position;
    }
  }

  /**
   * Appends the next string, after a space unless this ends in one or that starts with {@code
   * opening}.
   */
  record Join(String opening) implements Repair {
    @Override
    public int width() {
      return 2;
    }

    @Override
    public Optional<List<String>> apply(List<String> strings) {
      String first = strings.get(0);
      String rest = strings.get(1);
      return Optional.of(
          List.of(first + (first.endsWith(" ") || rest.startsWith(opening) ? "" : " ") + rest));
    }

    @Override
    public String expectation() {
      return "a string after it";
    }
  }

  /** Cuts a string in two just before a word, adding and dropping nothing. */
  record SplitBefore(String word) implements Repair {
    @Override
    public Optional<List<String>> apply(List<String> strings) {
      String text = strings.get(0);
      Matcher whole =
          Pattern.compile("(?<=\\P{L})" + Pattern.quote(word) + "(?!\\p{L})").matcher(text);
      // Where a NUL was lost, the word may follow a letter directly.
      int at = whole.find() ? whole.start() : text.indexOf(word, 1);
      return at > 0
          ? Optional.of(List.of(text.substring(0, at), text.substring(at)))
          : Optional.empty();
    }

    @Override
    public String expectation() {
      return "the word \"" + word + "\" inside it";
    }
  }

  /** Cuts a string in two at the first separator, which is dropped. */
  record SplitAt(String separator) implements Repair {
    @Override
    public Optional<List<String>> apply(List<String> strings) {
      List<String> parts = List.of(strings.get(0).split(Pattern.quote(separator), 2));
      return parts.size() == 2 ? Optional.of(parts) : Optional.empty();
    }

    @Override
    public String expectation() {
      return "\"" + separator + "\" inside it";
    }
  }
}
