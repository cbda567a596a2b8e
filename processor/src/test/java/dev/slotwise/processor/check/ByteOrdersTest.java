package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class ByteOrdersTest {
  @Test
  void missingOrderIsOneErrorForAllSlots() {
    String message =
        assertErrors(
"""
@Layout(size = 6) // <- order
interface Toll {
  @Slot(offset = 0, size = 4) int fee();
  @Slot(offset = 4, size = 2) short gate();
}
""");
    assertThat(message).contains("Toll states no byte order, but fee is a number of 4 bytes.");
  }

  @Test
  void bytesTextAndNestedLayoutsNeedNoOrder() {
    assertClean(
"""
@Layout(size = 2, order = LITTLE_ENDIAN) interface Word { @Slot(offset = 0, size = 2) short value(); }
""",
"""
@Layout(size = 10)
interface Toll {
  @Slot(offset = 0, size = 2) Word word();
  @Slot(offset = 2, size = 2) byte[] raw();
  @Slot(offset = 4, size = 2) @Text(charset = "UTF-16LE") String name();
  @Slot(offset = 6, size = 2) @Count(2) byte small(int i);
  @Slot(offset = 8, size = 2, order = BIG_ENDIAN) short port();
}
""");
  }
}
