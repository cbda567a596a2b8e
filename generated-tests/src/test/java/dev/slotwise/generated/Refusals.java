package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.function.Executable;

/** What every setter promises for a value that does not fit. */
final class Refusals {
  private Refusals() {}

  /** Asserts that the write throws and leaves the storage as it was, and returns its message. */
  static String assertRefused(byte[] storage, Executable write) {
    String before = hex(storage);
    IllegalArgumentException refusal = assertThrows(IllegalArgumentException.class, write);
    assertThat(hex(storage)).isEqualTo(before);
    return refusal.getMessage();
  }

  /** Asserts that the file is found to be at fault, and returns the message. */
  static String faultOf(Executable read) {
    return assertThrows(IllegalStateException.class, read).getMessage();
  }
}
