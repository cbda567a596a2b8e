package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class UnslottedMethodsTest {
  @Test
  void methodWithoutSlotExplainsItsHole() {
    String message =
        assertErrors(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 2) short gate();
  int fee(); // <- missing-slot
}
""");
    assertThat(message).contains("the first free bytes are offset = 2, size = 4");
  }

  @Test
  void otherAnnotationsNeedASlot() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Toll {
  @Bits(1) boolean open(); // <- missing-slot
}
""");
    assertThat(message).contains("open has @Bits, but no @Slot.");
  }

  @Test
  void codeOfAnEnumMayBeDeclared() {
    assertClean(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
interface Field {
  enum Crop { @Code(1) WHEAT }
  @Slot(offset = 0, size = 2) @Count(2) Optional<Crop> crop(int i);
  int cropCode(int i);
  @Slot(offset = 2, size = 4) Crop wide();
  long wideCode();
  @Override String toString();
}
""");
  }

  @Test
  void declaredCodeMustHaveTheGeneratedType() {
    String message =
        assertErrors(
"""
@Layout(size = 4, order = LITTLE_ENDIAN)
interface Field {
  enum Crop { @Code(1) WHEAT }
  @Slot(offset = 0, size = 4) Crop crop();
  int cropCode(); // <- type
}
""");
    assertThat(message).contains("Declare it as long cropCode().");
  }

  @Test
  void generatedMethodIsNotAskedForASlot() {
    String message =
        assertErrors(
            "@Layout(size = 1, partial = true) interface Row { byte[] toByteArray(); } // <- name-clash");
    assertThat(message).contains("through an @Overlay");
  }
}
