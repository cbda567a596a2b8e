package dev.slotwise.inspect.find;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Slot;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A number spelt in ASCII, at the left or at the right of a field with room for the longest. */
final class DigitsReading implements Reading {
  private static final double COST = 3;

  /** Digits next to the field may belong to the same number, which is then another one. */
  private static final double AMONG_DIGITS = 4;

  private static final int MOST_OCTAL_DIGITS = 21;
  private static final int MOST_DECIMAL_DIGITS = 18;

  private final Count count;
  private final Encoding encoding;
  private final List<byte[]> digits;
  private final int longest;
  private final int lead;
  private final Weight weight;

  private DigitsReading(Count count, Encoding encoding, Wanted wanted) {
    this.count = count;
    this.encoding = encoding;
    this.digits =
        count.steps().stream()
            .map(step -> step.min().toString(encoding.radix()).getBytes(StandardCharsets.US_ASCII))
            .toList();
    this.longest = digits.stream().mapToInt(number -> number.length).max().orElseThrow();
    this.lead = wanted.lead();
    this.weight = new Weight(wanted.background().surpriseOf(digits), count.cost() + COST, 0);
  }

  static List<DigitsReading> of(Count count, Wanted wanted) {
    return !count.isExact() || count.hasNegative()
        ? List.of()
        : Stream.of(Encoding.DECIMAL_TEXT, Encoding.OCTAL_TEXT)
            .map(encoding -> new DigitsReading(count, encoding, wanted))
            .filter(reading -> reading.longest <= reading.mostBytes())
            .toList();
  }

  private int mostBytes() {
    return isOctal() ? MOST_OCTAL_DIGITS : MOST_DECIMAL_DIGITS;
  }

  private boolean isOctal() {
    return encoding == Encoding.OCTAL_TEXT;
  }

  @Override
  public boolean allowsKey(int unsignedByte) {
    byte[] number = digits.get(lead);
    return unsignedByte == number[0]
        || (number.length < longest && (unsignedByte == '0' || unsignedByte == ' '));
  }

  @Override
  public Weight bestWeight() {
    return weight;
  }

  @Override
  public boolean holds(Window window, int key) {
    return window.has(key, longest) && allHold(window, key, key + longest);
  }

  @Override
  public void fit(Window window, int key, Consumer<Fit> fits) {
    int end = key + longest;
    int start = key;
    // Where the digits start at once in every file, a lone space before them belongs to the field
    // before, and so do many if the number is padded at its right.
    boolean isAtLeft =
        window.all(key, next -> next != ' ')
            && (!window.all(key - 2, next -> next == ' ')
                || (window.all(end, next -> next == ' ')
                    && window.all(end + 1, next -> next == ' ')));
    while (end - start < mostBytes()
        && window.all(start - 1, next -> next == '0' || (next == ' ' && !isAtLeft))
        && allHold(window, start - 1, end)) {
      start--;
    }
    boolean isFilled = start < key || !window.all(key, next -> next > '0');
    int padded = endOfPadding(window, start, end, isFilled);
    boolean isAmongDigits =
        window.all(start - 1, DigitsReading::isDigit) || window.all(end, DigitsReading::isDigit);
    // Below 8 both bases spell a number alike. Zeros before it and a NUL after are octal's style.
    boolean isOctalStyle = isFilled && window.all(end, next -> next == 0);
    Weight here =
        weight.plusEncodingCost(
            (isAmongDigits ? AMONG_DIGITS : 0) + (isOctalStyle == isOctal() ? 0 : 0.5));
    fits.accept(fitOf(window, start, padded, here));
    if (padded - start > longest) {
      fits.accept(fitOf(window, key, end, here.plusShapeCost(1)));
    }
  }

  /**
   * A number that is filled up in front has a NUL, a space or both after it; any other has many.
   */
  private int endOfPadding(Window window, int start, int end, boolean isFilled) {
    int padded = end;
    while (padded - start < mostBytes() && window.all(padded, DigitsReading::isPadding)) {
      padded++;
    }
    if (!isFilled && padded - start < mostBytes()) {
      return padded;
    }
    boolean hasBoth =
        window.all(end, next -> next == 0) && window.all(end + 1, next -> next == ' ');
    return Math.min(padded, end + (hasBoth ? 2 : 1));
  }

  private Fit fitOf(Window window, int start, int end, Weight here) {
    Slot slot =
        Slots.counting(count.type(), type -> Slots.of(end - start, type).encoding(encoding));
    String words = count.describe(isOctal() ? "octal text" : "decimal text", slot);
    return new Fit(window.offsetOf(start), slot, words, here);
  }

  private boolean allHold(Window window, int start, int end) {
    for (int file = 0; file < window.files(); file++) {
      if (!fileHolds(window, file, start, end)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a field is spaces, zeros, the file's digits and padding, in that order. */
  private boolean fileHolds(Window window, int file, int start, int end) {
    int last = end;
    while (last > start && isPadding(window.get(file, last - 1))) {
      last--;
    }
    int first = last - digits.get(file).length;
    if (first < start || !window.holds(file, first, digits.get(file))) {
      return false;
    }
    while (first > start && window.get(file, first - 1) == '0') {
      first--;
    }
    while (first > start && window.get(file, first - 1) == ' ') {
      first--;
    }
    return first == start;
  }

  private static boolean isPadding(int unsignedByte) {
    return unsignedByte == 0 || unsignedByte == ' ';
  }

  private static boolean isDigit(int unsignedByte) {
    return unsignedByte >= '0' && unsignedByte <= '9';
  }
}
