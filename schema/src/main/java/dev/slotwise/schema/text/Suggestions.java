package dev.slotwise.schema.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
public final class Suggestions {
  /** Longer input is no slip of the finger, and would make the search slow. */
  private static final int LONGEST = 100;

  private Suggestions() {}

  /** Returns the name that the fewest edits lead to, whatever the letter case. */
  public static Optional<String> nearest(String typed, Collection<String> names) {
    return names.stream().min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** Returns "; did you mean x?", or nothing if there are no names. */
  public static String didYouMean(String typed, Collection<String> names) {
    return nearest(typed, names).map(name -> "; did you mean " + name + "?").orElse("");
  }

  /** Returns the number of letters to add, drop or change. */
  public static int distance(String one, String other) {
    String from = one.substring(0, Math.min(one.length(), LONGEST)).toLowerCase(Locale.ROOT);
    String to = other.toLowerCase(Locale.ROOT);
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int changed = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(changed, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}
