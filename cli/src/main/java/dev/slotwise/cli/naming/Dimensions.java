package dev.slotwise.cli.naming;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.List;

/** Reads the shape of an array as a person types it. */
final class Dimensions {
  private static final String BETWEEN = "\\s*[xX\u00D7*,]\\s*|\\s+";

  private Dimensions() {}

  /** Returns the lengths, whose product divides so many bytes; none, for blank text. */
  static List<Integer> parse(String typed, int size) {
    if (typed.isBlank()) {
      return List.of();
    }
    List<String> words = List.of(typed.strip().split(BETWEEN, -1));
    if (!words.stream().allMatch(word -> word.matches("[1-9]\\d{0,8}"))) {
      throw new BadInputException(
          Escapes.quoted(typed)
              + " is not a shape. Give numbers above 0, such as 40 or 120 x 100.");
    }
    if (words.size() > Limits.DIMENSIONS) {
      throw new BadInputException("An array has at most " + Limits.DIMENSIONS + " dimensions.");
    }
    BigInteger count =
        words.stream().map(BigInteger::new).reduce(BigInteger.ONE, BigInteger::multiply);
    if (BigInteger.valueOf(size).mod(count).signum() != 0) {
      throw new BadInputException(
          "The selection has %s, which %s elements cannot share evenly. Change the shape, or select a multiple of %2$s bytes."
              .formatted(Phrases.bytes(size), count));
    }
    return words.stream().map(Integer::valueOf).toList();
  }
}
