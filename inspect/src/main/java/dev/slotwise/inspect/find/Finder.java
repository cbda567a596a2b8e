package dev.slotwise.inspect.find;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the places and encodings at which every file holds its own value.
 *
 * <pre>{@code
 * Found found = Finder.find(List.of(before, after), List.of("250", "300"));
 * Match best = found.matches().get(0); // at 18: signed integer of 4 bytes, little-endian
 * }</pre>
 *
 * <p>Files of different lengths are compared from the front, as far as the shortest goes. The time
 * is linear in their size, and the memory does not depend on it.
 */
public final class Finder {
  /** The most characters of a value. */
  public static final int LONGEST_VALUE = 256;

  /** The most matches that can be asked for. */
  public static final int MOST_MATCHES = 1_000;

  private static final int USUAL_MATCHES = 50;

  private static final Pattern MOSTLY_DIGITS = Pattern.compile("[^\\p{L}\\d]*+\\d[\\P{L}TZ]*+");

  private Finder() {}

  /**
   * Returns up to 50 matches.
   *
   * @param values one for each file, as typed: a number, true or false, a time, or any text
   * @throws InspectException if there is nothing to search for, or a value is too long
   */
  public static Found find(List<Bytes> files, List<String> values) {
    return find(files, values, Optional.empty(), USUAL_MATCHES);
  }

  /**
   * As {@link #find(List, List)}, with at most so many matches.
   *
   * @param order the byte order that the format is known to have, which is then preferred
   */
  public static Found find(
      List<Bytes> files, List<String> values, Optional<Endian> order, int most) {
    requireSearchable(files, values, most);
    long length = files.stream().mapToLong(Bytes::size).min().orElseThrow();
    if (length == 0) {
      return new Found(List.of(), 0);
    }
    int lead = Wanted.leadOf(values);
    Wanted wanted = new Wanted(values, lead, new Background(files.get(lead), length, order));
    return new Scan(files, length, wanted, most).run();
  }

  /** Returns whether values are searched only as text, though one looks like a number or a time. */
  public static boolean mayBeMistyped(List<String> values) {
    return Wanted.each(values, TypedNumber::parse).isEmpty()
        && Wanted.each(values, TypedTime::parse).isEmpty()
        && values.stream().anyMatch(value -> MOSTLY_DIGITS.matcher(value).matches());
  }

  private static void requireSearchable(List<Bytes> files, List<String> values, int most) {
    if (files.isEmpty() || files.size() != values.size()) {
      throw new InspectException(
          "a search needs one or more files and a value for each, but has %s and %s"
              .formatted(
                  Phrases.counted(files.size(), "file"), Phrases.counted(values.size(), "value")));
    }
    if (values.stream().allMatch(String::isEmpty)) {
      throw new InspectException("every value is empty, so there is nothing to search for");
    }
    for (String value : values) {
      if (value.length() > LONGEST_VALUE) {
        throw new InspectException(
            "the value %s has %s characters; the limit is %s"
                .formatted(Phrases.quoted(value), value.length(), LONGEST_VALUE));
      }
    }
    if (most < 1 || most > MOST_MATCHES) {
      throw new InspectException(
          "a search gives 1 to %s matches, not %s".formatted(MOST_MATCHES, most));
    }
  }
}
