package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

/** The methods that scales, conditions and checksums add, beside the user's own. */
class MeaningMethodsTest {
  @Test
  void slotsAndDefaultMethodsCannotTakeTheirNames() {
    String message =
        assertErrors(
"""
@Layout(size = 4)
interface Row {
  @Slot(offset = 0, size = 1) @Encoded(Encoding.BCD) @Checksum("sum8(1, 4)") int sum();
  @Slot(offset = 1, size = 1) byte sumRaw(); // <- name-clash
  @Slot(offset = 2, size = 1) byte seal(); // <- name-clash
  @Slot(offset = 3, size = 1) byte kind();
  @Slot(offset = 3, size = 1) @Overlay @When("kind > 0") Optional<Byte> extra();
  @Derived("kind > 0") boolean hasExtra(); // <- name-clash
  default boolean sumMatches() { return true; } // <- name-clash
}
""");
    assertThat(message).contains("sumRaw(), which the slot sum already has.");
  }

  @Test
  void theirNamesAreFreeWhereNothingNeedsThem() {
    assertClean(
"""
@Layout(size = 4)
interface Row {
  @Slot(offset = 0, size = 1) byte sum();
  @Slot(offset = 1, size = 1) byte sumRaw();
  @Slot(offset = 2, size = 1) byte seal();
  @Slot(offset = 3, size = 1) boolean hasSum();
}
""");
  }

  @Test
  void helpersGiveWayToTheUsersNames() {
    assertClean(
"""
@Layout(size = 4, order = BIG_ENDIAN)
interface Row {
  enum Math { @Code(1) ONE }
  interface BigDecimal {}
  @Slot(offset = 0, size = 1) @Checksum("sum8(1, 4) + yield") byte sum();
  @Slot(offset = 1, size = 1) @Signed @Scale(factor = 0.5) double computeSum();
  @Slot(offset = 2, size = 2) @Count(4) @Packed(4) int within(int at);
  @Derived("within[computeSum] * 2") int yield();
  default String describeYield() { return ""; }
}
""");
  }

  @Test
  void declaredOnesMustHaveTheGeneratedType() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Row {
  @Slot(offset = 0, size = 2) @Encoded(Encoding.OCTAL_TEXT) @Checksum("7") int sum();
  int sumRaw(); // <- type
  int sumMatches(); // <- type
  boolean hasSum(); // <- missing-slot
}
""");
    assertThat(message).contains("Declare it as byte[] sumRaw().");
    assertThat(message).contains("Declare it as boolean sumMatches().");
  }

  @Test
  void standInsHaveThemAll() {
    assertErrors(
"""
@Layout(size = 4, order = BIG_ENDIAN)
interface Row {
  @Layout(size = 1) interface Cell { @Slot(offset = 0, size = 1) @Checksum("0") byte sum(); }
  @Slot(offset = 0, size = 1) @Signed @Scale(factor = 0) double heat(); // <- scale
  @Slot(offset = 1, size = 1) @Count(8) @Packed(1) boolean owned(int i);
  @Slot(offset = 2, size = 2) @Checksum("sum8(0, 2)") short sum();
  @Slot(offset = 1, size = 1) @Overlay @When("owned[0]") Optional<? extends Cell> cell();
  @Derived("sum + 1") int next();
  int heatRaw();
}
""",
"""
class User {
  boolean use(RowWriter row) {
    row.setHeat(row.next()).setHeatRaw(1).setOwned(0, true).seal().cell().orElseThrow().seal();
    return row.hasCell() && row.sumMatches() && row.wrongChecksum().isEmpty() && RowOffsets.ownedFirstBit(1) > 0;
  }
}
""");
  }
}
