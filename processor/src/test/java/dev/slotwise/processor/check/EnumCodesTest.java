package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class EnumCodesTest {
  @Test
  void codeMustFitTheSlot() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface House {
  enum State { @Code(256) RUINED }
  @Slot(offset = 0, size = 1) State state(); // <- code
}
""");
    assertThat(message)
        .contains("state stores 0 to 255, which leaves out House.State.RUINED (256).");
  }

  @Test
  void negativeCodeNeedsSigned() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface House {
  enum State { @Code(-1) NONE }
  @Slot(offset = 0, size = 1) State state(); // <- code
  @Slot(offset = 1, size = 1) @Signed State signed();
}
""");
    assertThat(message).contains("Mark the slot @Signed");
  }

  @Test
  void overlappingCodesAreToldOnceForAllUsers() {
    String message =
        assertErrors(
"""
enum Ground {
  @Code(value = 0, to = 7) RUBBLE,
  @Code(9)
  @Code(7) // <- code
  GRASS
}
""",
"""
@Layout(size = 2) interface One { @Slot(offset = 0, size = 1) Ground a(); @Slot(offset = 1, size = 1) Ground b(); }
""",
"""
@Layout(size = 1) interface Two { @Slot(offset = 0, size = 1) Optional<Ground> a(); }
""");
    assertThat(message).contains("Ground.GRASS (7) and Ground.RUBBLE (0..7) share the code 7.");
  }

  @Test
  void rangeRunsUpwards() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface House {
  enum State {
    @Code(value = 7, to = 3) RUINED // <- code
  }
  @Slot(offset = 0, size = 1) State state();
}
""");
    assertThat(message).contains("ends before it starts.");
  }

  @Test
  void everyConstantHasACode() {
    String message =
        assertErrors(
"""
@Layout(size = 1)
interface House {
  enum State {
    @Code(1) NEW,
    OLD // <- code
  }
  @Slot(offset = 0, size = 1) State state();
}
""");
    assertThat(message).contains("House.State.OLD has no @Code");
  }

  @Test
  void enumWithNoCodesIsOneError() {
    String message =
        assertErrors(
"""
enum State { NEW, OLD, RUINED } // <- code
""",
"""
@Layout(size = 1) interface House { @Slot(offset = 0, size = 1) State state(); }
""");
    assertThat(message).contains("Ordinals are never used.");
  }

  @Test
  void enumFromTheJdkIsBlamedOnTheLayout() {
    String message =
        assertErrors(
"""
@Layout(size = 1) // <- code
interface Date {
  @Slot(offset = 0, size = 1) java.time.Month month();
}
""");
    assertThat(message).contains("Month is stored in a slot, but no constant of it has a @Code.");
  }

  @Test
  void hexLiteralThatJavaMadeNegativeAsksForL() {
    String message =
        assertErrors(
            """
        @Layout(size = 4, order = BIG_ENDIAN)
        interface Ore {
          enum Metal { @Code(0x9000_0000) LEAD }
          @Slot(offset = 0, size = 4) Metal metal(); // <- code
        }
        """);
    assertThat(message).contains("If the code is the literal 0x90000000, add L to it");
  }
}
