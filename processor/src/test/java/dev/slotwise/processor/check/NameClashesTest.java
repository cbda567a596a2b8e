package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;

class NameClashesTest {
  @Test
  void namesOfEveryBindingAreRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 6, order = LITTLE_ENDIAN)
interface Row {
  @Slot(offset = 0, size = 1) byte create(); // <- name-clash
  @Slot(offset = 1, size = 1) byte[] toByteArray(); // <- name-clash
  @Slot(offset = 2, size = 4) int hashCode(); // <- name-clash
}
""");
    assertThat(message)
        .contains("The slot create needs the method create(), which every binding already has.");
  }

  @Test
  void slotBesideTheCodeOfAnEnumIsRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Field {
  enum Crop { @Code(1) WHEAT }
  @Slot(offset = 0, size = 1) byte cropCode(); // <- name-clash
  @Slot(offset = 1, size = 1) Crop crop();
}
""");
    assertThat(message).contains("cropCode(), which the slot crop already has.");
  }

  @Test
  void slotsWithTheSameConstantsAreRefused() {
    String message =
        assertErrors(
"""
@Layout(size = 2)
interface Hero {
  @Slot(offset = 0, size = 1) byte hitPoints();
  @Slot(offset = 1, size = 1) byte hit_points(); // <- name-clash
}
""");
    assertThat(message).contains("HIT_POINTS_OFFSET");
  }

  @Test
  void defaultMethodIsNeverSilentlyReplaced() {
    String message =
        assertErrors(
"""
@Layout(size = 3)
interface Row {
  @Slot(offset = 0, size = 1) byte a();
  @Slot(offset = 1, size = 2) @Count(2) byte bs(int i);
  default void setA(byte value) {} // <- name-clash
  default int bs() { return 2; } // <- name-clash
  default void setA(String value) {}
  default Row copyFrom(RowReader other) { return this; } // <- name-clash
}
""");
    assertThat(message).contains("The default method setA(byte) would be replaced");
  }

  @Test
  void namesThatGeneratedCodeUsesAreFree() {
    assertClean(
"""
@Layout(size = 32, order = LITTLE_ENDIAN)
interface Row {
  int SIZE = 99;
  int INT_LE = 1;
  int Objects = 2;
  @Slot(offset = 0, size = 1) byte size();
  @Slot(offset = 1, size = 1) byte offset();
  @Slot(offset = 2, size = 1) byte value();
  @Slot(offset = 3, size = 1) byte buffer();
  @Slot(offset = 4, size = 1) byte list();
  @Slot(offset = 5, size = 1) byte read();
  @Slot(offset = 6, size = 1) byte wrap();
  @Slot(offset = 7, size = 1) byte Switch();
  @Slot(offset = 8, size = 1) byte yield();
  @Slot(offset = 9, size = 2) @Count(2) byte readByte(int at);
  @Slot(offset = 11, size = 4) @Count({2, 2}) byte array(int offset, int value);
  @Slot(offset = 15, size = 8) @Count(2) int readIntLe(int Objects);
  @Slot(offset = 23, size = 4) @Count(2) @Text(charset = "UTF-8") String quote(int text);
  @Slot(offset = 27, size = 5) byte[] matches();
  default int open(byte[] bytes, int offset, int count) { return 0; }
}
""");
  }

  @Test
  void nestedTypesMayShadowTheJdksAndThePackages() {
    assertClean(
"""
enum Kind { @Code(1) OUTER }
""",
"""
@Layout(size = 4)
interface Row {
  enum Path { @Code(1) ROAD }
  enum Kind { @Code(1) INNER }
  interface List {}
  interface Override {}
  interface ViewList {}
  interface Files {}
  @Slot(offset = 0, size = 1) Path path();
  @Slot(offset = 1, size = 2) @Count(2) p.Kind outer(int i);
  @Slot(offset = 3, size = 1) Kind inner();
}
""");
  }

  @Test
  void packageMayHaveItsOwnStringAndObject() {
    assertClean(
"""
record String(byte value) {}
""",
"""
class Object {}
""",
"""
@Layout(size = 3)
interface Path {
  @Slot(offset = 0, size = 1) String own();
  @Slot(offset = 1, size = 2) @Text(charset = "UTF-8") java.lang.String name();
}
""");
  }

  @Test
  void layoutMayHaveNoPackage() {
    assertClean(
"""
import dev.slotwise.*;
@Layout(size = 2)
interface Farm {
  enum Crop { @Code(1) WHEAT }
  @Layout(size = 1) interface Cell { @Slot(offset = 0, size = 1) Crop crop(); }
  @Slot(offset = 0, size = 2) @Count(2) Cell cells(int i);
}
""");
  }

  @Test
  void nestedLayoutsOfOneNameKeepApart() {
    assertClean(
"""
interface Farm { @Layout(size = 2) @Gap(offset = 0, size = 2) interface Cell {} }
""",
"""
interface Mine { @Layout(size = 3) @Gap(offset = 0, size = 3) interface Cell {} }
""",
"""
@Layout(size = 5) interface Land { @Slot(offset = 0, size = 2) Farm.Cell farm(); @Slot(offset = 2, size = 3) Mine.Cell mine(); }
""");
  }

  @Test
  void twoLayoutsCannotShareABinding() {
    String message =
        assertErrors(
"""
interface Farm { @Layout(size = 2) @Gap(offset = 0, size = 2) interface Cell {} }
""",
"""
@Layout(size = 3) @Gap(offset = 0, size = 3) interface Farm_Cell {} // <- name-clash
""");
    assertThat(message).contains("Farm_Cell and Farm.Cell would both generate Farm_CellReader.");
  }

  @Test
  void bindingCannotReplaceAUsersClass() {
    String message =
        assertErrors(
"""
class TollWriter {}
""",
"""
@Layout(size = 1) @Gap(offset = 0, size = 1) interface Toll {} // <- name-clash
""");
    assertThat(message).contains("Toll would generate TollWriter");
  }

  @Test
  void indexMayBeNamedLikeThePackageOfItsElements() {
    assertClean(
        "package x; @dev.slotwise.Layout(size = 1, partial = true) public interface Cell {}",
        "package y; @dev.slotwise.Layout(size = 1, partial = true) public interface Cell {}",
        """
        @Layout(size = 2)
        interface Maps {
          @Slot(offset = 0, size = 1) @Count({1, 1}) x.Cell first(int y, int x);
          @Slot(offset = 1, size = 1) @Count({1, 1}) y.Cell second(int y, int x);
        }
        """);
  }

  @Test
  void nothingMayHideTheJdksPackages() {
    String message =
        assertErrors(
            "@Layout(size = 1, partial = true) interface Row { int java = 1; int Objects = 2; } // <- name-clash");
    assertThat(message).contains("named java");
  }
}
