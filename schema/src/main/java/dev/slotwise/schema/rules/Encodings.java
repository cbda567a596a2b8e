package dev.slotwise.schema.rules;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import java.util.Optional;

/** An encoding suits its slot's type and size. */
record Encodings(Slot slot) {
  private static final int MOST_OCTAL_DIGITS = 21;
  private static final int MOST_DECIMAL_DIGITS = 18;

  Optional<Problem> check() {
    if (slot.kind() == Kind.DOS_TIME && !slot.isEncodedAs(Encoding.DOS_TIME)) {
      return problem(
          slot.name() + " holds a LocalDateTime, but does not say how.",
          "Add @Encoded(Encoding.DOS_TIME), or return an Instant with @Time.");
    }
    return slot.traits().encoding().flatMap(this::check);
  }

  private Optional<Problem> check(Encoding encoding) {
    int size = slot.elementSize();
    boolean isCount = slot.kind().isCount();
    String count = "an integer, a double with @Scale or an Instant with @Time";
    Optional<Problem> misfit =
        switch (encoding) {
          case BCD -> type(isCount, count);
          case SIGN_MAGNITUDE ->
              type(isCount, count).or(() -> need(slot.width().bits() >= 2, "2 bits or more"));
          case SEVEN_BITS -> type(isCount, count).or(() -> wholeBytes(true, "whole bytes"));
          case OCTAL_TEXT -> type(isCount, count).or(() -> digits(MOST_OCTAL_DIGITS));
          case DECIMAL_TEXT -> type(isCount, count).or(() -> digits(MOST_DECIMAL_DIGITS));
          case SWAPPED_WORDS ->
              type(isCount || slot.kind() == Kind.FLOAT, "a float, " + count)
                  .or(() -> wholeBytes(size == 4 || size == 8, "4 or 8 whole bytes"));
          case HALF_FLOAT ->
              type(slot.kind() == Kind.FLOAT, "a float or a double without @Scale")
                  .or(() -> wholeBytes(size == 2, "2 whole bytes"));
          case DOS_TIME ->
              type(slot.kind() == Kind.DOS_TIME, "a LocalDateTime")
                  .or(() -> wholeBytes(size == 4, "4 whole bytes"));
        };
    return misfit.or(() -> sign(encoding));
  }

  private Optional<Problem> sign(Encoding encoding) {
    Sign wrong = encoding == Encoding.SIGN_MAGNITUDE ? Sign.UNSIGNED : Sign.SIGNED;
    if (!slot.kind().isCount() || slot.takesSign() || slot.sign() != wrong) {
      return Optional.empty();
    }
    return problem(
        subject() + ", which is " + (wrong == Sign.SIGNED ? "never" : "always") + " signed.",
        "Remove " + (wrong == Sign.SIGNED ? Annotation.SIGNED : Annotation.UNSIGNED) + ".");
  }

  private Optional<Problem> digits(int most) {
    return wholeBytes(slot.elementSize() <= most, "at most " + most + " whole bytes")
        .or(() -> need(slot.order().isEmpty(), "no byte order"));
  }

  private Optional<Problem> type(boolean fits, String wanted) {
    return fits
        ? Optional.empty()
        : problem(
            subject() + ", which its type cannot be.",
            "Return " + wanted + ", or remove @Encoded.");
  }

  private Optional<Problem> wholeBytes(boolean fits, String wanted) {
    return need(fits && !slot.isBitField(), wanted);
  }

  private Optional<Problem> need(boolean fits, String wanted) {
    return fits
        ? Optional.empty()
        : problem(
            subject() + ", which takes " + wanted + ".",
            "Check the slot against the format, or remove @Encoded.");
  }

  private String subject() {
    return slot.name() + " is encoded as " + slot.traits().encoding().orElseThrow();
  }

  private Optional<Problem> problem(String fault, String remedy) {
    return Optional.of(Problem.at(slot, Annotation.ENCODED, ErrorCode.ENCODING, fault, remedy));
  }
}
