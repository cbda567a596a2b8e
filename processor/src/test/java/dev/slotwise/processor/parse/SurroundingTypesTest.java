package dev.slotwise.processor.parse;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class SurroundingTypesTest {
  private static final String BYTE = "@Slot(offset = 0, size = 1) ";

  @Test
  void serializableLayoutCompilesWithoutWarnings() {
    assertClean(
        "interface Sent extends java.io.Serializable {}",
        "@Layout(size = 1) interface A extends Sent { " + BYTE + "byte x(); }");
  }

  @Test
  void annotationInValueTypeIsOneErrorAtTheSlot() {
    String message =
        assertErrors(
            "record Age(@Unsigned int years) {}",
            "@Signed enum Mood { @Code(-1) LOW }",
            "@Layout(size = 1) interface A { " + BYTE + "Age age(); } // <- misplaced",
            "@Layout(size = 1) interface B { " + BYTE + "Mood mood(); } // <- misplaced");
    assertThat(message).contains("Move @Unsigned from Age to the method age.");
    assertThat(message).contains("Move @Signed from Mood to the method mood.");
  }

  @Test
  void slotOnRecordComponentIsReportedWithItsLine() {
    assertErrors("record Point(" + BYTE + "byte x) {} // <- misplaced");
  }

  @Test
  void unrelatedDeclarationsOfOneSlotMustAgreeInEitherOrder() {
    for (String supertypes : new String[] {"P, Q", "Q, P"}) {
      boolean maskedFirst = supertypes.startsWith("P");
      String message =
          assertErrors(
              "interface P { "
                  + BYTE
                  + "@Bits(1) byte x(); }"
                  + (maskedFirst ? "" : " // <- name-clash"),
              "interface Q { " + BYTE + "byte x(); }" + (maskedFirst ? " // <- name-clash" : ""),
              "@Layout(size = 1) interface A extends " + supertypes + " {}");
      assertThat(message).contains("disagree on its @Bits");
    }
  }

  @Test
  void oneNameAtTwoOffsetsLeavesNoHole() {
    assertErrors(
        "interface P { " + BYTE + "byte x(); }",
        "interface Q { @Slot(offset = 1, size = 1) byte x(); } // <- name-clash",
        "@Layout(size = 2) interface A extends P, Q {}");
  }

  @Test
  void oppositeDefaultSignsAreRefused() {
    assertErrors(
        "@Signed interface P { " + BYTE + "int x(); }",
        "@Unsigned interface Q { " + BYTE + "int x(); } // <- sign",
        "@Layout(size = 1) interface A extends P, Q {}",
        "@Layout(size = 1) @Unsigned interface B extends P { " + BYTE + "int x(); } // <- sign");
  }

  @Test
  void missingSignNamesTheInterfaceWhoseDefaultCounts() {
    assertThat(
            assertErrors(
                "interface P { " + BYTE + "int x(); } // <- sign",
                "@Layout(size = 1) @Unsigned interface A extends P {}"))
        .contains("on the method or on P.");
  }

  @Test
  void methodThatCannotBeASlotIsNotToldToBecomeOne() {
    String message =
        assertErrors(
            "@Layout(size = 1, partial = true) interface A extends Comparable<A> {} // <- missing-slot",
            "@Layout(size = 1, partial = true) interface B extends AutoCloseable {} // <- missing-slot");
    assertThat(message).contains("Give A a default method for it.");
    assertThat(message).doesNotContain("Add @Slot");
  }

  @Test
  void restatedMagicIsToldToGo() {
    assertThat(
            assertErrors(
                "@Layout(size = 1) @Magic(offset = 0, text = \"a\") interface P {}",
                "@Layout(size = 1) @Magic(offset = 0, text = \"a\") interface A extends P {} // <- overlap"))
        .contains("magic is inherited");
  }

  @Test
  void annotatedCodeGetterIsPointedToItsSlot() {
    assertThat(
            assertErrors(
                "enum Mood { @Code(1) LOW }",
                "@Layout(size = 1) interface A { "
                    + BYTE
                    + "Mood mood(); @Signed int moodCode(); } // <- missing-slot"))
        .contains("keep @Signed on that slot alone");
  }

  @Test
  void faultyOverrideLeavesTheInheritedAnnotationsUnblamed() {
    assertErrors(
        "@Layout(size = 1) interface P { " + BYTE + "@Unsigned int x(); }",
        "@Layout(size = 1) interface A extends P { @Signed int x(); } // <- override");
  }
}
