package dev.slotwise.convert.compare;

import dev.slotwise.convert.testing.Compiled;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest {
  private static final String FARM =
      """
      @Layout(size = 16, order = Endian.LITTLE_ENDIAN, partial = true) @Magic(offset = 15, text = "F")
      interface Farm {
        enum Crop { @Code(1) WHEAT, @Code(2) OATS }
        @Layout(size = 2, partial = true) interface Cell { @Slot(offset = 0, size = 1) Crop crop(); }
        @Layout(size = 2) interface MyCell extends Cell { @Slot(offset = 1, size = 1) boolean wet(); }
        @Slot(offset = 0, size = 2) @Unsigned int gold();
        @Slot(offset = 4, size = 4) @Count(2) Cell cells(int i);
        @Slot(offset = 8, size = 1) @Bits(1) boolean open();
        // more
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      // more                  | /** Nothing. */                                       | false | ''
      // more                  | @Slot(offset = 2, size = 2) short rent();             | false | Farm.rent: names gap bytes at 2..3
      // more                  | @Slot(offset = 8, size = 1) @Bits(2) boolean shut();  | false | Farm.shut: new slot at 8 bits 0x2
      Cell cells               | MyCell cells                                          | false | Farm.cells: narrowed from Farm.Cell[2] to Farm.MyCell[2]
      OATS                     | OATS, @Code(3) RYE                                    | false | Farm.Crop.RYE: new constant
      @Code(2)                 | @Code(value = 2, to = 5)                              | false | its codes were [2], and are [2..5]
      offset = 0, size = 2     | offset = 2, size = 2                                  | true  | Farm.gold: moved from 0..1 to 2..3
      offset = 0, size = 2     | offset = 0, size = 3                                  | true  | Farm.gold: resized from 0..1 to 0..2
      @Unsigned int            | @Signed int                                           | true  | retyped from unsigned little-endian int to signed little-endian int
      LITTLE_ENDIAN            | BIG_ENDIAN                                            | true  | to unsigned big-endian int
      gold()                   | coins()                                               | true  | Farm.gold: renamed to coins
      @Slot(offset = 8         | // @Slot(offset = 8                                   | true  | Farm.open: removed from 8 bits 0x1
      @Bits(1)                 | @Bits(2)                                              | true  | moved from 8 bits 0x1 to 8 bits 0x2
      crop()                   | plant()                                               | true  | Farm.Cell.crop: renamed to plant
      OATS                     | RYE                                                   | true  | Farm.Crop.OATS: renamed to RYE
      @Code(2)                 | @Code(3)                                              | true  | its codes were [2], and are [3]
      size = 16                | size = 17                                             | true  | its size was 16, and is 17
      text = "F"               | text = "G"                                            | true  | its magic at offset 15 is new or changed
      """)
  void changeGetsItsVerdict(String before, String after, boolean breaking, String line)
      throws IOException {
    Verdicts.assertVerdict(
        Compiled.layout(folder, "Farm", FARM),
        Compiled.layout(folder, "Farm", FARM.replace(before, after)),
        breaking,
        line);
  }
}
