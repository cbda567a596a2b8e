package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

/** An error's advice suits a slot that has a mask. */
class BitFieldAdviceTest {
  @Test
  void bigEndianFieldGetsItsNewMask() {
    String source =
        """
        @Layout(size = 2, order = BIG_ENDIAN)
        @Magic(offset = 1, bytes = 7)
        interface Status {
          %s int mode(); // <- overlap
        }
        """;
    String advised = "@Slot(offset = 0, size = 1) @Bits(0xE)";

    assertThat(assertErrors(source.formatted("@Slot(offset = 0, size = 2) @Bits(0x0E00)")))
        .endsWith("declare mode with " + advised + ".");
    assertClean(source.formatted(advised));
  }

  @Test
  void noSizeIsAdvisedThatIsTooSmallForTheMask() {
    String message =
        assertErrors(
"""
@Layout(size = 16, order = BIG_ENDIAN, partial = true)
interface Status {
  @Slot(offset = 0, size = 7) @Count(4) @Bits(0x1FF) int levels(int i); // <- count
  @Slot(offset = 8, size = 0) @Bits(0x10000) boolean lit(); // <- span
}
""");
    assertThat(message).contains("4 elements of 2 bytes take 8.");
    assertThat(message).contains("Give a size of 3 or more.");
  }

  @Test
  void enumTooLargeForItsBitsIsNotToldToWidenTheSlot() {
    String message =
        assertErrors(
            """
            @Layout(size = 1)
            interface Status {
              enum Mode { @Code(4) FAST }
              @Slot(offset = 0, size = 1) @Bits(0x03) Mode mode(); // <- code
            }
            """);
    assertThat(message).endsWith("Check the code and the mask against the format.");
  }
}
