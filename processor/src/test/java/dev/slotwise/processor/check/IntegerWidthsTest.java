package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class IntegerWidthsTest {
  @Test
  void widerTypeNeedsASign() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Toll {
  @Slot(offset = 0, size = 1) int gate(); // <- sign
}
""");
    assertThat(message).contains("Add @Signed (-128 to 127) or @Unsigned (0 to 255)");
  }

  @Test
  void interfaceDefaultAppliesOnlyWhereTheTypeIsWider() {
    assertClean(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
@Unsigned
interface Toll {
  @Slot(offset = 0, size = 1) int gate();
  @Slot(offset = 1, size = 4) int fee();
  @Slot(offset = 5, size = 1) boolean open();
}
""");
  }

  @Test
  void interfaceDefaultIsNotInherited() {
    String message =
        assertErrors(
"""
interface Gated {
  @Slot(offset = 0, size = 1) int gate(); // <- sign
}
""",
"""
@Layout(size = 1) @Unsigned interface Toll extends Gated {}
""");
    assertThat(message).contains("gate reads 1 byte into the wider int");
  }

  @Test
  void unsignedNeedsAWiderTypeExceptInALong() {
    String message =
        assertErrors(
"""
@Layout(size = 12, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 4)
  @Unsigned // <- sign
  int fee();
  @Slot(offset = 4, size = 8) @Unsigned long total();
}
""");
    assertThat(message).contains("int cannot hold 4294967295.");
    assertThat(message).contains("Return long, or remove @Unsigned.");
  }

  @Test
  void unsignedBitsNeedRoomForTheirTopBit() {
    String message =
        assertErrors(
"""
@Layout(size = 3, order = LITTLE_ENDIAN)
interface Flags {
  @Slot(offset = 0, size = 1) @Bits(0xFF) byte all(); // <- sign
  @Slot(offset = 1, size = 2) @Bits(0x1FF) byte nine(); // <- width
}
""");
    assertThat(message).contains("Return int, or mark it @Signed.");
    assertThat(message).contains("nine stores 9 bits, but byte holds only 8.");
  }

  @Test
  void bothSignsAreRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
@Signed
@Unsigned // <- sign
interface Toll {
  @Slot(offset = 0, size = 1) @Signed @Unsigned int gate(); // <- sign
}
""");
    assertThat(message).contains("gate is both @Signed and @Unsigned.");
  }
}
