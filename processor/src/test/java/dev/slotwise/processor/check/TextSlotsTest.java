package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class TextSlotsTest {
  @Test
  void charsetIsNeverAGuess() {
    String message =
        assertErrors(
"""
@Layout(size = 4)
interface Sign {
  @Slot(offset = 0, size = 4) String label(); // <- text
}
""");
    assertThat(message).contains("label holds a String, but states no charset.");
  }

  @Test
  void unsuitableCharsetsAreRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 21)
interface Sign {
  @Slot(offset = 0, size = 4) @Text(charset = "UTF-16") String marked(); // <- text
  @Slot(offset = 4, size = 4) @Text(charset = "x-IBM930") String extended(); // <- text
  @Slot(offset = 8, size = 4) @Text(charset = "klingon") String unknown(); // <- text
  @Slot(offset = 12, size = 4) @Text(charset = "a\\033[2J") String illegal(); // <- text
  @Slot(offset = 16, size = 5) @Text(charset = "UTF-16LE") String odd(); // <- text
}
""");
    assertThat(message).contains("State the order: UTF-16LE");
    assertThat(message).contains("\"x-IBM930\" of extended has several bytes to a character");
    assertThat(message).contains("\"klingon\" of unknown is unknown.");
    assertThat(message).contains("\"a\\u001b[2J\"");
    assertThat(message).contains("has units of 2 bytes, which do not fill 5 bytes.");
  }
}
