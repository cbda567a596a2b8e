package dev.slotwise.caesar2.save;

import java.util.Locale;
import java.util.Optional;

/**
 * A date in the game, which prints as {@code January 187 BC}.
 *
 * @param year negative for BC; unlike the calendar, the game has a year 0, which it shows as AD
 * @param month empty if the save holds a number that is no month
 */
public record GameDate(int year, Optional<Month> month) {
  /** A stored year with its era: -187 is {@code 187 BC}, and 14 is {@code 14 AD}. */
  public static String formatYear(int year) {
    return Math.abs((long) year) + (year < 0 ? " BC" : " AD");
  }

  @Override
  public String toString() {
    return month.map(GameDate::formatMonth).orElse("an unknown month of") + " " + formatYear(year);
  }

  private static String formatMonth(Month month) {
    return month.name().charAt(0) + month.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
