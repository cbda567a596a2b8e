package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class BitFieldsTest {
  @Test
  void maskIsOneRunInsideItsInteger() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Flags {
  @Slot(offset = 0, size = 1) @Bits(0) int none(); // <- mask
  @Slot(offset = 1, size = 1) @Bits(0x05) int split(); // <- mask
  @Slot(offset = 2, size = 1) @Bits(0x100) int outside(); // <- mask
}
""");
    assertThat(message).contains("The mask 0x0 of none selects no bit.");
    assertThat(message).contains("The mask 0x5 of split is not one run of bits.");
    assertThat(message).contains("The mask 0x100 of outside reaches outside its 1 byte.");
  }

  @Test
  void sharedBitsAreBlamedOnTheLaterMethod() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Flags {
  @Slot(offset = 0, size = 1) @Bits(0x3C) int high();
  @Slot(offset = 0, size = 1) @Bits(0x0F) int low(); // <- mask
}
""");
    assertThat(message).contains("low and high both claim the bits 0xC at offset 0.");
  }

  @Test
  void sharersOfOtherElementsOrOrderClashByTheBitsOfTheFile() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Flags {
  @Slot(offset = 0, size = 2) @Bits(1) boolean whole();
  @Slot(offset = 0, size = 2) @Count(2) @Bits(1) boolean each(int i); // <- mask
  @Slot(offset = 2, size = 2) @Bits(0x0001) boolean little();
  @Slot(offset = 2, size = 2, order = BIG_ENDIAN) @Bits(0x0100) boolean big(); // <- mask
}
""");
    assertThat(message).contains("each and whole both claim the bits 0x1 at offset 0.");
    assertThat(message).contains("big and little both claim the bits 0x1 at offset 2.");
  }

  @Test
  void wholeValueBesideItsBitsMustBeAnOverlay() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Flags {
  @Slot(offset = 0, size = 1) @Bits(1) boolean low();
  @Slot(offset = 0, size = 1) byte all(); // <- overlap
}
""");
    assertThat(message).contains("@Overlay");
  }

  @Test
  void negativeIntLiteralIsBit31InFourBytes() {
    assertClean(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Flags {
  @Slot(offset = 0, size = 4) @Bits(0x8000_0000) boolean top();
  @Slot(offset = 0, size = 4) @Bits(0x7FFF_FFFF) int rest();
}
""");
  }

  @Test
  void negativeIntLiteralInEightBytesAsksForARun() {
    String message =
        assertErrors(
"""
@Layout(size = 8, order = LITTLE_ENDIAN)
interface Flags {
  @Slot(offset = 0, size = 8) @Bits(0x8000_0000) boolean top(); // <- mask
}
""");
    assertThat(message).contains("Write @Bits(from = 31, count = 1) if it ends with bit 31");
  }

  @Test
  void sameValueWrittenAsALongIsAMask() {
    assertClean(
"""
@Layout(size = 8, order = LITTLE_ENDIAN)
interface Flags {
  @Slot(offset = 0, size = 8) @Bits(0xFFFF_FFFF_8000_0000L) long top();
}
""");
  }

  @Test
  void oneMaskOverTwoOthersIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Cell {
  @Slot(offset = 0, size = 1) @Bits(0x0F) int stock(); // <- mask
  @Slot(offset = 0, size = 1) @Bits(0x04) boolean burning();
  @Slot(offset = 0, size = 1) @Bits(0x08) boolean flooded();
}
""");
    assertThat(message).contains("stock and burning both claim the bits");
  }
}
