package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.cli.terminal.BadInputException;
import java.util.function.Supplier;

/** The editors and the PO conversions refuse a user's mistake with {@link RefusedTextException}. */
final class Refusals {
  private Refusals() {}

  static <T> T asBadInput(Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusedTextException refused) {
      throw new BadInputException(String.valueOf(refused.getMessage()));
    }
  }
}
