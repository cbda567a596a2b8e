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
    assertThat(message).contains("To share the slot of kind, give stock offset = 0, size = 4.");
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
    assertThat(message).contains("give stock offset = 2, size = 1.");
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
    assertThat(message).contains("give kind offset = 0, size = 2.");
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
    assertThat(message).contains("Move stock to offset = 1.");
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
    assertThat(message).contains("give stock offset = 0, size = 1.");
  }
}
