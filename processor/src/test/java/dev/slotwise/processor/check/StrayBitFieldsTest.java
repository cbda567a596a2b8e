package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class StrayBitFieldsTest {
  @Test
  void fieldsOfOtherSizesAndOrdersShareBytesIfTheyShareNoBit() {
    assertClean(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Cell {
  @Slot(offset = 0, size = 3) @Bits(0x0F) int stock();
  @Slot(offset = 0, size = 4) @Bits(0xF0) int kind();
  @Slot(offset = 1, size = 2, order = BIG_ENDIAN) @Bits(0x0FF0) int speed();
}
""");
  }

  @Test
  void fieldMovedIntoAGapIsBlamedAndNotTheGap() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
@Gap(offset = 0, size = 2)
interface Cell {
  @Slot(offset = 1, size = 1) @Bits(0x0F) int stock(); // <- overlap
  @Slot(offset = 2, size = 1) @Bits(0xF0) int kind();
}
""");
    assertThat(message).contains("Check the offset, size and mask of stock against the format.");
  }

  @Test
  void fieldMovedPastTheEndIsBlamedAndNotItsSharer() {
    String message =
        assertErrors(
"""
@Layout(size = 2, order = LITTLE_ENDIAN)
interface Cell {
  @Slot(offset = 0, size = 2) @Bits(0x0F) int stock();
  @Slot(offset = 1, size = 2) @Bits(0xF0) int kind(); // <- overlap
}
""");
    assertThat(message).contains("kind reaches outside the layout.");
    assertThat(message).contains("declare kind with @Slot(offset = 1, size = 1) @Bits(0xF0).");
  }

  @Test
  void fieldMovedOntoAnothersBitsLeavesNoSecondError() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Cell {
  @Slot(offset = 0, size = 1) byte ground();
  @Slot(offset = 2, size = 1) @Bits(0x0F) int stock(); // <- overlap
  @Slot(offset = 2, size = 1) @Bits(0x03) int kind();
}
""");
    assertThat(message).contains("stock (2) overlaps kind (2), and nothing owns 1.");
  }

  @Test
  void grownFieldIsNotAlsoAskedForAByteOrder() {
    String message =
        assertErrors(
"""
@Layout(size = 2, partial = true)
interface Cell {
  @Slot(offset = 0, size = 2) @Bits(0x1F) int stock(); // <- overlap
  @Slot(offset = 0, size = 1) @Bits(0xF0) int kind();
}
""");
    assertThat(message).contains("stock and kind both claim the bits 0x10 at offset 0.");
  }
}
