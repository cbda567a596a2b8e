package dev.slotwise.processor.parse;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class HierarchyTest {
  @Test
  void refinementTakesOverGapBytesAndNarrowsNestedTypes() {
    assertClean(
"""
@Layout(size = 4, order = LITTLE_ENDIAN) @Gap(offset = 1, size = 3) interface Cell { @Slot(offset = 0, size = 1) byte kind(); }
""",
"""
@Layout(size = 8) interface Map { @Slot(offset = 0, size = 8) @Count(2) Cell cells(int i); }
""",
"""
@Layout(size = 4) interface MyCell extends Cell { @Slot(offset = 2, size = 2) short height(); }
""",
"""
@Layout(size = 8) interface MyMap extends Map { @Override MyCell cells(int i); }
""");
  }

  @Test
  void twoRefinementsCanBeJoined() {
    assertClean(
"""
@Layout(size = 4) @Gap(offset = 0, size = 4) interface Cell {}
""",
"""
@Layout(size = 4) interface Yours extends Cell { @Slot(offset = 0, size = 1) byte a(); }
""",
"""
@Layout(size = 4) interface Mine extends Cell { @Slot(offset = 1, size = 1) byte b(); }
""",
"""
@Layout(size = 4) interface Ours extends Yours, Mine {}
""");
  }

  @Test
  void refinementCannotTakeNamedBytes() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN) @Gap(offset = 2, size = 2) interface Cell { @Slot(offset = 0, size = 2) short kind(); }
""",
"""
@Layout(size = 4)
interface MyCell extends Cell {
  @Slot(offset = 1, size = 2) short height(); // <- overlap
}
""");
    assertThat(message).contains("height (1..2) overlaps kind (0..1).");
  }

  @Test
  void refinementKeepsSizeAndOrder() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN) @Gap(offset = 0, size = 4) interface Cell {}
""",
"""
@Layout(size = 5) interface Longer extends Cell {} // <- refinement
""",
"""
@Layout(size = 4, order = BIG_ENDIAN) interface Swapped extends Cell {} // <- refinement
""");
    assertThat(message).contains("Longer refines Cell, which has 4 bytes, but declares 5.");
    assertThat(message).contains("which is LITTLE_ENDIAN");
  }

  @Test
  void overrideKeepsItsAnnotations() {
    String message =
        assertErrors(
"""
@Layout(size = 3) interface Cell { @Slot(offset = 0, size = 1) byte a(); @Slot(offset = 1, size = 1) byte b(); @Slot(offset = 2, size = 1) byte c(); }
""",
"""
@Layout(size = 3)
interface MyCell extends Cell {
  @Override @Slot(offset = 0, size = 1) byte a();
  @Override @Slot(offset = 2, size = 1) byte b(); // <- override
  @Override default byte c() { return 0; } // <- override
}
""");
    assertThat(message).contains("The @Slot of b differs from what Cell declares for it.");
  }

  @Test
  void plainMethodMayGetItsSlotElsewhere() {
    assertClean(
"""
interface Named { CharSequence name(); }
""",
"""
interface Fields { @Slot(offset = 0, size = 4) @Text(charset = "UTF-8") String name(); }
""",
"""
@Layout(size = 4) interface One extends Named, Fields {}
""",
"""
@Layout(size = 4) interface Two extends Fields, Named {}
""");
  }

  @Test
  void parentsMistakeIsNotToldAgain() {
    String message =
        assertErrors(
"""
@Layout(size = 4) interface Cell { @Slot(offset = 0, size = 1) byte a(); } // <- total
""",
"""
@Layout(size = 4) interface MyCell extends Cell {}
""",
"""
@Layout(size = 4) interface Map { @Slot(offset = 0, size = 4) MyCell cell(); }
""");
    assertThat(message).contains("Cell declares 4 bytes");
  }
}
