package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.cli.terminal.BadInputException;
import java.util.function.Supplier;

/** Reports the model's refusals as the user's mistake. Any other exception stays a bug. */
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
