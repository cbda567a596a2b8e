package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class ArrayShapesTest {
  @Test
  void countMustDivideTheSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 10, order = LITTLE_ENDIAN)
interface Scores {
  @Slot(offset = 0, size = 10)
  @Count(4) // <- count
  short score(int index);
}
""");
    assertThat(message)
        .contains("score has 10 bytes, which 4 elements do not divide: 2 left over.");
    assertThat(message).contains("4 elements of 2 bytes take 8.");
  }

  @Test
  void productPastAnIntDoesNotOverflow() {
    String message =
        assertErrors(
"""
@Layout(size = 16)
interface Grid {
  @Slot(offset = 0, size = 16) @Count({65536, 65536}) byte cell(int y, int x); // <- count
}
""");
    assertThat(message).contains("cell has 4294967296 elements in only 16 bytes.");
  }

  @Test
  void noDimensionIsEmpty() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Grid {
  @Slot(offset = 0, size = 1) @Count({1, 0}) Kind cell(int y, int x); // <- count
  @Slot(offset = 1, size = 1) @Count({}) byte none(); // <- count
  enum Kind { @Code(1) A }
}
""");
    assertThat(message).contains("cell has a dimension of 0.");
    assertThat(message).contains("The @Count of none is empty.");
  }

  @Test
  void fourDimensionsAreTheMost() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Grid {
  @Slot(offset = 0, size = 1) @Count({1, 1, 1, 1}) byte four(int a, int b, int c, int d);
  @Slot(offset = 1, size = 1) @Count({1, 1, 1, 1, 1}) byte five(int a, int b, int c, int d, int e); // <- limit
}
""");
    assertThat(message).contains("five has 5 dimensions; the limit is 4.");
  }

  @Test
  void eachDimensionHasOneIntIndex() {
    String message =
        assertErrors(
"""
@Layout(size = 8)
interface Grid {
  @Slot(offset = 0, size = 4) @Count({2, 2}) byte tooFew(int i); // <- index
  @Slot(offset = 4, size = 2) @Count(2) byte notInt(long i); // <- index
  @Slot(offset = 6, size = 2) byte noCount(int i); // <- index
}
""");
    assertThat(message).contains("Declare it as tooFew(int, int).");
    assertThat(message).contains("noCount(int) has parameters, but no @Count.");
  }
}
