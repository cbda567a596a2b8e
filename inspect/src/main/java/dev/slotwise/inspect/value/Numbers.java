package dev.slotwise.inspect.value;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as people type them. */
public final class Numbers {
  private static final Pattern FORM =
      Pattern.compile(
          "([+-]?)(?:0x([\\p{XDigit}_]{1,99})|0b([01_]{1,99})|(\\d[\\d_]{0,99}))",
          Pattern.CASE_INSENSITIVE);

  private Numbers() {}

  /**
   * Takes decimal, {@code 0x} and {@code 0b}, with a sign and underscores. A leading 0 is not
   * octal.
   */
  public static Optional<BigInteger> parse(String typed) {
    Matcher number = FORM.matcher(typed.strip());
    if (!number.matches()) {
      return Optional.empty();
    }
    int group = number.group(2) != null ? 2 : number.group(3) != null ? 3 : 4;
    int radix = group == 2 ? 16 : group == 3 ? 2 : 10;
    String digits = number.group(group).replace("_", "");
    return digits.isEmpty()
        ? Optional.empty()
        : Optional.of(new BigInteger(number.group(1) + digits, radix));
  }
}
