package dev.slotwise.inspect.value;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as people type them. */
public final class Numbers {
  private static final Pattern FORM =
      Pattern.compile(
          "([+-]?)(?:0x([\\p{XDigit}_]{1,99})|0b([01_]{1,99})|0o([0-7_]{1,99})|(\\d[\\d_]{0,99}))",
          Pattern.CASE_INSENSITIVE);

  /** The base of each group of digits in that form. */
  private static final List<Integer> RADIXES = List.of(16, 2, 8, 10);

  private Numbers() {}

  /**
   * Takes decimal, {@code 0x}, {@code 0b} and {@code 0o}, with a sign and underscores. A leading 0
   * is not octal.
   */
  public static Optional<BigInteger> parse(String typed) {
    Matcher number = FORM.matcher(typed.strip());
    if (!number.matches()) {
      return Optional.empty();
    }
    int group = 2;
    while (number.group(group) == null) {
      group++;
    }
    int radix = RADIXES.get(group - 2);
    String digits = number.group(group).replace("_", "");
    return digits.isEmpty()
        ? Optional.empty()
        : Optional.of(new BigInteger(number.group(1) + digits, radix));
  }
}
