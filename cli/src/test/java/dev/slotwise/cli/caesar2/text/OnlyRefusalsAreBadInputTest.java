package dev.slotwise.cli.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.cli.terminal.BadInputException;
import org.junit.jupiter.api.Test;

final class OnlyRefusalsAreBadInputTest {
  @Test
  void aRefusalBecomesBadInputWithItsMessage() {
    BadInputException shown =
        assertThrows(
            BadInputException.class,
            () ->
                Refusals.asBadInput(
                    () -> {
                      throw new RefusedTextException("0x1/9: the file has no such string");
                    }));
    assertThat(shown).hasMessageThat().isEqualTo("0x1/9: the file has no such string");
  }

  @Test
  void aBugIsNotBlamedOnTheUser() {
    assertThrows(
        NumberFormatException.class, () -> Refusals.asBadInput(() -> Integer.parseInt("x")));
  }
}
