package dev.slotwise.cli.caesar2.text;

import dev.slotwise.cli.terminal.BadInputException;
import java.util.function.Supplier;

/**
 * The editors and the PO conversions refuse a user's mistake with {@link IllegalArgumentException}.
 */
final class Refusals {
  private Refusals() {}

  static <T> T asBadInput(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException refused) {
      throw new BadInputException(String.valueOf(refused.getMessage()));
    }
  }
}
