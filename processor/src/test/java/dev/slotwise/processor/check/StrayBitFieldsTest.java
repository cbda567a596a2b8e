package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class StrayBitFieldsTest {
  @Test
  void fieldOfTheWrongSizeIsToldWhichSlotToShare() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Cell {
  @Slot(offset = 0, size = 3) @Bits(0x0F) int stock(); // <- overlap
  @Slot(offset = 0, size = 4) @Bits(0xF0) int kind();
}
""");
    assertThat(message)
        .contains(
            "To share the slot of kind, declare stock with @Slot(offset = 0, size = 4) @Bits(0xF).");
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
    assertThat(message).contains("declare kind with @Slot(offset = 0, size = 2) @Bits(0xF000).");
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
  @Slot(offset = 0, size = 2) @Bits(0x0F) int stock(); // <- overlap
  @Slot(offset = 0, size = 1) @Bits(0xF0) int kind();
}
""");
    assertThat(message).contains("Check the offset, size and mask of stock against the format.");
  }
}
