package dev.slotwise.caesar2.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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

  /** Puts one character in the place of another, at each of some positions. */
  record Replace(List<Integer> positions, char expected, char replacement) implements Repair {
    /** Copies the list. */
    public Replace {
      positions = List.copyOf(positions);
    }

    @Override
    public Optional<List<String>> apply(List<String> strings) {
      char[] text = strings.get(0).toCharArray();
      for (int at : positions) {
        if (at < 0 || at >= text.length || text[at] != expected) {
          return Optional.empty();
        }
        text[at] = replacement;
      }
      return Optional.of(List.of(new String(text)));
    }

    @Override
    public String expectation() {
      return GameFont.describe(expected)
          + " at character "
          + positions.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
  }

  /**
   * Joins {@code width} strings into one. Each comes after a space, unless the text so far ends in
   * one or the string starts with {@code opening}.
   */
  record Join(int width, String opening) implements Repair {
    /** Refuses to join fewer than two strings. */
    public Join {
      if (width < 2) {
        throw new IllegalArgumentException("a join takes two strings or more, not " + width);
      }
    }

    @Override
    public Optional<List<String>> apply(List<String> strings) {
      StringBuilder text = new StringBuilder(strings.get(0));
      for (String rest : strings.subList(1, strings.size())) {
        boolean endsInSpace = !text.isEmpty() && text.charAt(text.length() - 1) == ' ';
        text.append(endsInSpace || rest.startsWith(opening) ? "" : " ").append(rest);
      }
      return Optional.of(List.of(text.toString()));
    }

    @Override
    public String expectation() {
      return width + " strings to join";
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
