package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class ValueFitTest {
  @Test
  void typeMustHoldItsSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 4) short fee(); // <- width
}
""");
    assertThat(message).contains("fee stores 4 bytes, but short holds only 2.");
    assertThat(message).contains("Return int");
  }

  @Test
  void numberHasAtMostEightBytes() {
    String message =
        assertErrors(
"""
@Layout(size = 18, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 9) long fee(); // <- width
  @Slot(offset = 9, size = 9) boolean open(); // <- width
}
""");
    assertThat(message).contains("fee has 9 bytes, but a number has at most 8.");
  }

  @Test
  void floatHasItsOwnSize() {
    String message =
        assertErrors(
"""
@Layout(size = 8, order = LITTLE_ENDIAN)
interface Probe {
  @Slot(offset = 0, size = 8) float reading(); // <- width
}
""");
    assertThat(message).contains("reading has 8 bytes, but a float takes 4.");
  }

  @Test
  void nestedLayoutMustMatchItsSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 3) @Gap(offset = 0, size = 3) interface Cell {}
""",
"""
@Layout(size = 14)
interface Farm {
  @Slot(offset = 0, size = 6) Cell one(); // <- nested-size
  @Slot(offset = 6, size = 8) @Count(2) Cell two(int i); // <- nested-size
}
""");
    assertThat(message).contains("one has 6 bytes, but Cell declares 3.");
    assertThat(message).contains("Give the slot size = 3, or @Count(2), or correct Cell.");
    assertThat(message)
        .contains("two has 4 bytes for each of its 2 elements, but Cell declares 3.");
  }

  @Test
  void annotationsThatMeanNothingAreRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 12, order = LITTLE_ENDIAN)
interface Row {
  @Slot(offset = 0, size = 4) @Signed float a(); // <- misplaced
  @Slot(offset = 4, size = 4) @Bits(1) float b(); // <- misplaced
  @Slot(offset = 8, size = 1) @Unsigned boolean c(); // <- misplaced
  @Slot(offset = 9, size = 2, order = BIG_ENDIAN) byte[] d(); // <- misplaced
  @Slot(offset = 11, size = 1) @Text(charset = "UTF-8") byte e(); // <- misplaced
}
""");
    assertThat(message).contains("a holds a float, for which @Signed means nothing.");
    assertThat(message).contains("e has @Text, but returns byte.");
  }

  @Test
  void valueRecordIsCheckedAsItsComponent() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Toll {
  record Price(long raw) {}
  @Slot(offset = 0, size = 4) Price fee(); // <- sign
}
""");
    assertThat(message).contains("fee reads 4 bytes into the wider long");
  }

  @Test
  void wrongTotalOfANestedLayoutIsNotToldAgainWhereItIsUsed() {
    String message =
        assertErrors(
"""
@Layout(size = 3) // <- total
interface Cell {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 1, size = 1) byte b();
}
""",
"""
@Layout(size = 6)
interface Row {
  @Slot(offset = 0, size = 2) Cell first();
  @Slot(offset = 2, size = 4) @Count(2) Cell rest(int i);
}
""");
    assertThat(message).contains("Give @Layout size = 2");
  }

  @Test
  void nestedLayoutOfNoBytesIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 0) // <- span
interface Cell {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 1, size = 1) byte b();
}
""",
"""
@Layout(size = 6)
interface Row {
  @Slot(offset = 0, size = 2) Cell first();
  @Slot(offset = 2, size = 4) @Count(2) Cell rest(int i);
}
""");
    assertThat(message).contains("Cell");
  }
}
