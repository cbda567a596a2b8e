package dev.slotwise.processor.parse;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class TypeParserTest {
  @Test
  void typesThatCannotBeStoredGetAHint() {
    String message =
        assertErrors(
"""
@Layout(size = 14, order = LITTLE_ENDIAN)
interface Row {
  interface Plain {}
  @Slot(offset = 0, size = 2) char letter(); // <- type
  @Slot(offset = 2, size = 4) int[] numbers(); // <- type
  @Slot(offset = 6, size = 4) Integer boxed(); // <- type
  @Slot(offset = 10, size = 1) Plain plain(); // <- type
  @Slot(offset = 11, size = 1) Optional<String> maybe(); // <- type
  @Slot(offset = 12, size = 1) void nothing(); // <- type
  @Slot(offset = 13, size = 1) <T> T generic(); // <- type
}
""");
    assertThat(message).contains("Return @Unsigned int for a number");
    assertThat(message).contains("take an int index, and add @Count.");
    assertThat(message).contains("Mark Plain with @Layout");
  }

  @Test
  void valueRecordHasOnePlainComponent() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Row {
  record Pair(byte a, byte b) {}
  record Box<T>(T value) {}
  record Outer(Pair pair) {}
  @Slot(offset = 0, size = 1) Pair pair(); // <- type
  @Slot(offset = 1, size = 1) Box<Byte> box(); // <- type
  @Slot(offset = 2, size = 1) Outer outer(); // <- type
}
""");
    assertThat(message).contains("the record Pair, which has 2 components.");
  }

  @Test
  void privateTypeIsRefused() {
    String message =
        assertErrors(
"""
class Outer {
  private enum Kind { @Code(1) A }
  @Layout(size = 1)
  interface Row {
    @Slot(offset = 0, size = 1) Kind kind(); // <- visibility
  }
}
""");
    assertThat(message)
        .contains("kind holds p.Outer.Kind, which the bindings of p.Outer.Row cannot see.");
  }

  @Test
  void layoutCannotHoldItself() {
    String message =
        assertErrors(
"""
@Layout(size = 4)
interface Node {
  @Slot(offset = 0, size = 4) Node next(); // <- cycle
}
""");
    assertThat(message).contains("next makes Node hold itself.");
  }

  @Test
  void cycleOfTwoIsOneError() {
    String message =
        assertErrors(
"""
@Layout(size = 4) interface Chicken { @Slot(offset = 0, size = 4) Egg egg(); }
""",
"""
@Layout(size = 4) interface Egg { @Slot(offset = 0, size = 4) Chicken chicken(); } // <- cycle
""");
    assertThat(message).contains("through Chicken.");
  }

  @Test
  void typeVariableOfASuperInterfaceIsFilledIn() {
    assertClean(
"""
interface Tagged<T> { @Slot(offset = 0, size = 1) T tag(); }
""",
"""
@Layout(size = 1) interface Row extends Tagged<Row.Kind> { enum Kind { @Code(1) A } }
""");
  }

  @Test
  void deprecatedTypesRaiseNoWarning() {
    assertClean(
"""
@SuppressWarnings("removal")
@Layout(size = 2)
interface Row {
  @Slot(offset = 0, size = 1) Kind kind();
  @Deprecated @Slot(offset = 1, size = 1) byte old();
  @Deprecated(forRemoval = true) enum Kind { @Code(1) A }
        }
""");
  }

  @Test
  void valueRecordMayHoldABoolean() {
    assertClean(
        "@Layout(size = 1) interface Row { record Flag(boolean raw) {} @Slot(offset = 0, size = 1) Flag flag(); }");
  }
}
