package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;

import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;

class OffsetsTest {
  @Layout(size = 40, order = LITTLE_ENDIAN)
  @Gap(offset = 0, size = 2)
  interface Province {
    @Slot(offset = 2, size = 4)
    int taxRate();

    @Slot(offset = 6, size = 10)
    @Count(2)
    Toll toll(int index);

    @Slot(offset = 16, size = 24)
    @Count({3, 4})
    short height(int y, int x);
  }

  @Test
  void constantsRestateTheLayout() {
    assertThat(OffsetsTest_ProvinceOffsets.SIZE).isEqualTo(40);
    assertThat(OffsetsTest_ProvinceOffsets.TAX_RATE_OFFSET).isEqualTo(2);
    assertThat(OffsetsTest_ProvinceOffsets.TAX_RATE_SIZE).isEqualTo(4);
    assertThat(OffsetsTest_ProvinceOffsets.TOLL_SIZE).isEqualTo(10);
    assertThat(OffsetsTest_ProvinceOffsets.TOLL_COUNT).isEqualTo(2);
  }

  @Test
  void gridCountsItsElementsAndEachDimension() {
    assertThat(OffsetsTest_ProvinceOffsets.HEIGHT_COUNT).isEqualTo(12);
    assertThat(OffsetsTest_ProvinceOffsets.HEIGHT_COUNT_0).isEqualTo(3);
    assertThat(OffsetsTest_ProvinceOffsets.HEIGHT_COUNT_1).isEqualTo(4);
    assertThat(OffsetsTest_ProvinceOffsets.heightOffset(2, 1)).isEqualTo(34);
  }

  @Layout(size = TollOffsets.SIZE + 1)
  interface Booth {
    @Slot(offset = 0, size = TollOffsets.SIZE)
    Toll toll();

    @Slot(offset = TollOffsets.SIZE, size = 1)
    byte clerks();
  }

  @Test
  void constantsCanPlaceTheSlotsOfAnotherLayout() {
    assertThat(OffsetsTest_BoothReader.wrap(bytes("01 02 00 00 00 07")).clerks()).isEqualTo(7);
  }
}
