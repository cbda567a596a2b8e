package dev.slotwise.processor.parse;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class LayoutParserTest {
  @Test
  void layoutIsAnInterfaceThatAClassCanImplement() {
    String message =
        assertErrors(
"""
class Outer {
  @Layout(size = 1) abstract static class Base { @Slot(offset = 0, size = 1) abstract byte a(); } // <- interface
  @Layout(size = 1) @Gap(offset = 0, size = 1) interface Generic<T> {} // <- interface
  @Layout(size = 1) @Gap(offset = 0, size = 1) sealed interface Sealed {} // <- interface
  record Only() implements Sealed {}
  @Layout(size = 1) @Gap(offset = 0, size = 1) private interface Hidden {} // <- visibility
}
""");
    assertThat(message).contains("Outer.Base is not an interface");
  }

  @Test
  void sizeIsWithinLimits() {
    String message =
        assertErrors(
"""
@Layout(size = 0) interface Empty {} // <- span
""",
"""
@Layout(size = (1 << 30) + 1, partial = true) interface Huge {} // <- limit
""",
"""
@Layout(size = 1 << 30, partial = true) interface Largest {}
""");
    assertThat(message).contains("the limit is 1073741824 (1 GiB).");
  }

  @Test
  void badMagicLeavesNoHole() {
    String message =
        assertErrors(
"""
@Layout(size = 8)
@Magic(offset = 0) // <- magic
@Magic(offset = 1, text = "A", bytes = 1) // <- magic
@Magic(offset = 2, text = "é") // <- magic
@Magic(offset = 3, bytes = 0x1234) // <- magic
interface Header {}
""");
    assertThat(message).contains("has neither text nor bytes.");
    assertThat(message).contains("has both text and bytes.");
    assertThat(message).contains("is not ASCII.");
    assertThat(message).contains("holds 4660, which is no byte.");
  }

  @Test
  void slotHasNoBody() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Row {
  @Slot(offset = 0, size = 1) default byte a() { return 0; } // <- misplaced
  @Slot(offset = 1, size = 1) static byte b() { return 0; } // <- misplaced
  @Slot(offset = 2, size = 1) byte c();
  @Unsigned default int d() { return 0; } // <- misplaced
}
""");
    assertThat(message).contains("a has a body, so it cannot be a slot.");
  }

  @Test
  void annotationsOutsideAnInterfaceAreRefused() {
    String message =
        assertErrors(
"""
class Outer {
  @Code(1) static final int ONE = 1; // <- misplaced
  @Gap(offset = 0, size = 1) static class Gapped {} // <- misplaced
  abstract static class Slotted {
    @Slot(offset = 0, size = 1) abstract byte a(); // <- misplaced
    @Slot(offset = 1, size = 1) abstract byte b();
  }
}
""");
    assertThat(message)
        .contains("@Slot means nothing in Outer.Slotted, which is not an interface.");
  }
}
