package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;

class RefinementTest {
  @Layout(size = 5, order = BIG_ENDIAN)
  @Gap(offset = 1, size = 4)
  interface Cell {
    @Slot(offset = 0, size = 1)
    byte terrain();
  }

  @Layout(size = 10)
  interface Region {
    @Slot(offset = 0, size = 10)
    @Count(2)
    Cell cell(int index);
  }

  @Layout(size = 5)
  interface MyCell extends Cell {
    @Slot(offset = 2, size = 2)
    short height();
  }

  @Layout(size = 10)
  interface MyRegion extends Region {
    @Override
    MyCell cell(int index);
  }

  @Test
  void newSlotTakesOverGapBytesInItsParentsOrder() {
    byte[] bytes = bytes("07 AA 01 02 BB");
    var cell = RefinementTest_MyCellWriter.wrap(bytes);
    assertThat(cell.height()).isEqualTo(0x0102);

    cell.setTerrain((byte) 8).setHeight((short) 0x0304);
    assertThat(hex(bytes)).isEqualTo("08 AA 03 04 BB");
  }

  @Test
  void overrideNarrowsANestedTypeAndKeepsItsPlace() {
    var region = RefinementTest_MyRegionReader.wrap(bytes("07 AA 01 02 BB  08 AA 03 04 BB"));
    Region asParent = region;

    assertThat(region.cell(1).height()).isEqualTo(0x0304);
    assertThat(region.cell().get(0).height()).isEqualTo(0x0102);
    assertThat(asParent.cell(1).terrain()).isEqualTo(8);
  }

  @Test
  void refinementOpensItsParentsLiveBytes() {
    var cell = RefinementTest_CellWriter.create();

    RefinementTest_MyCellWriter.wrap(cell.asByteBuffer()).setHeight((short) 0x0102);

    assertThat(hex(cell.toByteArray())).isEqualTo("00 00 01 02 00");
  }
}
