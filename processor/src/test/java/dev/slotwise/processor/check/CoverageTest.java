package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class CoverageTest {
  @Test
  void overlapNamesBothSlotsAndBothTotals() {
    String message =
        assertErrors(
"""
@Layout(size = 12, order = LITTLE_ENDIAN)
interface Treasury {
  @Slot(offset = 0, size = 8) long denarii(); // <- overlap
  @Slot(offset = 4, size = 4) int popTaxRate();
  @Slot(offset = 8, size = 4) int indTaxRate();
}
""");
    assertThat(message).contains("denarii (0..7) runs 4 bytes into popTaxRate (4..7).");
    assertThat(message)
        .contains(
            "Treasury declares 12 bytes; its slots add up to 16. Shrink denarii to size = 4, or mark one of the two @Overlay.");
  }

  @Test
  void slotGrownOverManyIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 4)
interface Row {
  @Slot(offset = 0, size = 4) byte[] first(); // <- overlap
  @Slot(offset = 1, size = 1) byte a();
  @Slot(offset = 2, size = 1) byte b();
  @Slot(offset = 3, size = 1) byte c();
}
""");
    assertThat(message).contains("first (0..3) overlaps a (1) and 2 more.");
  }

  @Test
  void sizesThatAddUpDoNotExcuseAnOverlap() {
    String message =
        assertErrors(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 4) int fee();
  @Slot(offset = 2, size = 2) short gate(); // <- overlap
}
""");
    assertThat(message)
        .contains(
            "gate (2..3) overlaps fee (0..3), and leaves a hole: it would fit exactly at 4..5.");
    assertThat(message).contains("Move gate to offset = 4.");
  }

  @Test
  void slotMovedOntoItsTwinIsToldByItsPlaceInTheSource() {
    String message =
        assertErrors(
"""
@Layout(size = 4)
interface Row {
  @Slot(offset = 0, size = 1) byte z();
  @Slot(offset = 3, size = 1) byte y(); // <- overlap
  @Slot(offset = 2, size = 1) byte x();
  @Slot(offset = 3, size = 1) byte w();
}
""");
    assertThat(message).contains("Move y to offset = 1.");
  }

  @Test
  void slotMovedPastTheEndLeavesNoSecondError() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Row {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 100, size = 1) byte b(); // <- past-end
  @Slot(offset = 2, size = 1) byte c();
}
""");
    assertThat(message).contains("Move b to offset = 1.");
  }

  @Test
  void holePrintsTheGapToPaste() {
    String message =
        assertErrors(
"""
@Layout(size = 8, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 2) short gate(); // <- hole
  @Slot(offset = 4, size = 4) int fee();
}
""");
    assertThat(message)
        .contains("Nothing owns the 2 bytes (2..3) after gate (0..1) and before fee (4..7).");
    assertThat(message).contains("Toll declares 8 bytes; its slots add up to 6.");
    assertThat(message).contains("@Gap(offset = 2, size = 2)");
  }

  @Test
  void holeAtTheStartIsOnTheFirstSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Toll {
  @Slot(offset = 1, size = 1) byte gate(); // <- hole
}
""");
    assertThat(message).contains("@Gap(offset = 0, size = 1)");
  }

  @Test
  void holeSilencesTheOtherErrorsOfAShrunkSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 8, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 3) int fee(); // <- hole
  @Slot(offset = 4, size = 3) @Count(2) short gates(int i); // <- hole
}
""");
    assertThat(message).contains("Grow fee to size = 4");
    assertThat(message).contains("Grow gates to size = 4");
  }

  @Test
  void totalTooLargeIsOnTheLayout() {
    String message =
        assertErrors(
"""
@Layout(size = 6, order = LITTLE_ENDIAN) // <- total
interface Toll {
  @Slot(offset = 0, size = 4) int fee();
}
""");
    assertThat(message)
        .contains(
            "Toll declares 6 bytes; its slots add up to 4. Give @Layout size = 4, or declare @Gap(offset = 4, size = 2).");
  }

  @Test
  void totalTooSmallIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 1) // <- total
interface Row {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 1, size = 1) byte b();
  @Slot(offset = 2, size = 1) byte c();
  @Slot(offset = 2, size = 1) @Overlay boolean d();
}
""");
    assertThat(message).contains("Give @Layout size = 3");
  }

  @Test
  void slotPastTheEndOffersBothWaysOut() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 2) short gate();
  @Slot(offset = 2, size = 4) int fee(); // <- past-end
}
""");
    assertThat(message).contains("fee (2..5) ends 2 bytes past the end.");
    assertThat(message).contains("Move or shrink fee, or give @Layout size = 6.");
  }

  @Test
  void largestOffsetDoesNotOverflow() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN, partial = true)
interface Toll {
  @Slot(offset = 2_147_483_647, size = 2) short gate(); // <- past-end
}
""");
    assertThat(message)
        .contains("gate (2147483647..2147483648) ends 2147483645 bytes past the end.");
  }

  @Test
  void namingBytesOfAGapPrintsWhatIsLeftOfIt() {
    String message =
        assertErrors(
"""
@Layout(size = 8)
@Gap(offset = 0, size = 8) // <- overlap
interface Cell {
  @Slot(offset = 3, size = 1) boolean explored();
}
""");
    assertThat(message)
        .contains("Replace the gap with @Gap(offset = 0, size = 3) @Gap(offset = 4, size = 4).");
  }

  @Test
  void mistakeInTheThirdGapIsOnItsLine() {
    String message =
        assertErrors(
"""
@Layout(size = 8)
@Gap(offset = 0, size = 1)
@Gap(offset = 2, size = 1)
@Gap(offset = 4, size = 4) // <- overlap
interface Cell {
  @Slot(offset = 1, size = 1) byte a();
  @Slot(offset = 3, size = 1) byte b();
  @Slot(offset = 7, size = 1) byte c();
}
""");
    assertThat(message).contains("Replace the gap with @Gap(offset = 4, size = 3).");
  }

  @Test
  void emptySlotLeavesNoHole() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Row {
  @Slot(offset = 0, size = 0) byte a(); // <- span
  @Slot(offset = 1, size = 1) byte b();
}
""");
    assertThat(message).contains("The size of a at offset 0 is 0.");
  }

  @Test
  void negativeOffsetIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Row {
  @Slot(offset = -1, size = 1) byte a(); // <- span
  @Slot(offset = 1, size = 1) byte b();
}
""");
    assertThat(message).contains("Move a to offset = 0.");
  }

  @Test
  void overlayMustLieInside() {
    String message =
        assertErrors(
"""
@Layout(size = 2, order = LITTLE_ENDIAN)
interface Row {
  @Slot(offset = 0, size = 2) short a();
  @Slot(offset = 0, size = 4) @Overlay int b(); // <- past-end
}
""");
    assertThat(message).contains("b (0..3) ends 2 bytes past the end.");
  }

  @Test
  void overlayOwnsNoBytes() {
    String message =
        assertErrors(
"""
@Layout(size = 2) // <- total
interface Row {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 1, size = 1) @Overlay byte b();
}
""");
    assertThat(message).contains("@Gap(offset = 1, size = 1)");
  }

  @Test
  void partialLayoutMayLeaveBytesUnowned() {
    assertClean(
"""
@Layout(size = 100, partial = true)
interface Unknown {
  @Slot(offset = 40, size = 1) byte found();
}
""");
  }

  @Test
  void partialLayoutStillRefusesOverlaps() {
    String message =
        assertErrors(
"""
@Layout(size = 100, order = BIG_ENDIAN, partial = true)
interface Unknown {
  @Slot(offset = 40, size = 4) int first(); // <- overlap
  @Slot(offset = 42, size = 4) int second();
}
""");
    assertThat(message).contains("first (40..43) runs 2 bytes into second (42..45).");
  }

  @Test
  void magicCountsInTheTotal() {
    String message =
        assertErrors(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "RIFF") // <- overlap
interface Chunk {
  @Slot(offset = 2, size = 4) int length();
}
""");
    assertThat(message).contains("The magic (0..3) runs 2 bytes into length (2..5).");
  }

  @Test
  void allMistakesComeInOneBuild() {
    String message =
        assertErrors(
"""
@Layout(size = 16, order = LITTLE_ENDIAN)
interface Row {
  @Slot(offset = 0, size = 4) int a(); // <- overlap
  @Slot(offset = 2, size = 2) short b();
  @Slot(offset = 4, size = 1) byte c(); // <- hole
  @Slot(offset = 8, size = 4) short d(); // <- width
  @Slot(offset = 12, size = 4) @Count(3) byte e(int i); // <- count
}
""");
    assertThat(message).contains("Shrink a to size = 2");
  }

  @Test
  void mistakeInASharedInterfaceIsToldOnce() {
    String message =
        assertErrors(
"""
interface Common {
  @Slot(offset = 0, size = 1) byte a(); // <- hole
  @Slot(offset = 2, size = 1) byte b();
}
""",
"""
@Layout(size = 3) interface One extends Common {}
""",
"""
@Layout(size = 3) interface Two extends Common {}
""");
    assertThat(message).contains("@Gap(offset = 1, size = 1)");
  }

  @Test
  void ofTwoSlotsThatEachFitAHoleTheNearerIsBlamed() {
    String message =
        assertErrors(
"""
interface Head {
  @Slot(offset = 1, size = 3) byte[] first(); // <- overlap
}
""",
"""
@Layout(size = 4)
interface Row extends Head {
  @Slot(offset = 3, size = 1) byte last();
}
""");
    assertThat(message).contains("Move first to offset = 0.");
  }

  @Test
  void overlaysThatAgreeOnALaterEndBlameAPartialLayoutsTotal() {
    String message =
        assertErrors(
"""
@Layout(size = 3, order = BIG_ENDIAN, partial = true) // <- total
interface Unknown {
  @Slot(offset = 0, size = 4) @Overlay int whole();
  @Slot(offset = 0, size = 4) @Overlay float ratio();
}
""");
    assertThat(message).contains("Give @Layout size = 4");
  }

  @Test
  void magicAtANegativeOffsetIsOneError() {
    String message =
        assertErrors(
            """
        @Layout(size = 1)
        @Magic(offset = -1, text = "A") // <- span
        interface Header {}
        """);
    assertThat(message).contains("Move the magic to offset = 0.");
  }
}
