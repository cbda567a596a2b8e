package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import dev.slotwise.processor.testing.Build;
import org.junit.jupiter.api.Test;

class RoundsTest {
  @Test
  void constantOfAnotherBindingWorksInALaterRound() {
    assertClean(
"""
@Layout(size = 1) interface Toll { @Slot(offset = 0, size = 1) byte gate(); }
""",
"""
@Layout(size = TollOffsets.SIZE + 1)
@Gap(offset = TollOffsets.SIZE, size = 1)
interface Booth { @Slot(offset = 0, size = TollOffsets.SIZE) Toll toll(); }
""",
"""
@Layout(size = 2) interface Road { @Slot(offset = 0, size = BoothOffsets.SIZE) Booth booth(); }
""");
  }

  @Test
  void defaultMethodMayNameItsOwnReader() {
    assertClean(
"""
@Layout(size = 1)
interface Toll {
  @Slot(offset = 0, size = 1) byte gate();
  default TollWriter copy(TollReader from) { return TollWriter.copyOf(from); }
}
""");
  }

  @Test
  void typeThatNeverAppearsIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Toll {
  @Slot(offset = 0, size = 1) Missing gate(); // <- javac
}
""",
"""
class User {
  TollReader toll;
  int gate(byte[] bytes) { return TollReader.wrap(bytes).hashCode(); }
}
""");
    assertThat(message).contains("Missing");
  }

  @Test
  void constantThatNeverAppearsIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface Toll {
  @Slot(offset = 0, size = Missing.SIZE) byte gate(); // <- javac
}
""");
    assertThat(message).contains("Missing");
  }

  @Test
  void codeThatNamesTheBindingsOfABrokenLayoutAddsNoError() {
    String message =
        assertErrors(
"""
@Layout(size = 2) // <- total
interface Toll { @Slot(offset = 0, size = 1) byte gate(); }
""",
"""
package p;
import static p.TollOffsets.GATE_OFFSET;
class User {
  TollReader toll;
  TollWriter open(byte[] bytes) { return TollWriter.wrap(bytes).setGate((byte) GATE_OFFSET); }
}
""",
"""
@Layout(size = TollOffsets.SIZE) interface Booth { @Slot(offset = 0, size = TollOffsets.SIZE) Toll toll(); }
""");
    assertThat(message).contains("Toll declares 2 bytes");
  }

  @Test
  void mistakeInALaterRoundComesInTheSameBuild() {
    String message =
        assertErrors(
"""
@Layout(size = 2) interface Toll { @Slot(offset = 0, size = 1) byte gate(); } // <- total
""",
"""
@Layout(size = TollOffsets.SIZE) interface Booth {} // <- total
""");
    assertThat(message).contains("Booth declares 2 bytes");
  }

  @Test
  void layoutCannotUseItsOwnOffsets() {
    String message =
        assertErrors(
            """
        @Layout(size = 1) // <- unresolved
        interface Toll { @Slot(offset = 0, size = TollOffsets.SIZE) byte gate(); }
        """);
    assertThat(message).contains("generated only after its own bindings");
  }

  @Test
  void codeThatCallsTheBindingsAddsNoErrorWhenJavacGoesOn() {
    Build.assertErrors(
        Build.javac().withOptions("--should-stop=ifError=FLOW"),
        "@Layout(size = 2) interface Toll { @Slot(offset = 0, size = 1) byte gate(); } // <- total",
        "class User { Toll open(byte[] bytes) { return TollWriter.wrap(bytes).setGate((byte) 1); } }");
  }

  @Test
  void codeThatUsesAnyOfTheOffsetsAddsNoErrorEither() {
    Build.assertErrors(
        Build.javac().withOptions("--should-stop=ifError=FLOW"),
        """
        @Layout(size = 5) // <- total
        interface Toll { @Slot(offset = 0, size = 4) @Count({2, 2}) @Bits(1) boolean open(int y, int x); }
        """,
        "class User { int all = TollOffsets.OPEN_STRIDE + TollOffsets.OPEN_MASK + TollOffsets.OPEN_COUNT_1 + TollOffsets.openOffset(1, 1); }");
  }
}
