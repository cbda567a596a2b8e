package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;

class OverlaysTest {
  @Layout(size = 5, order = LITTLE_ENDIAN)
  @Gap(offset = 4, size = 1)
  interface Union {
    @Slot(offset = 0, size = 4)
    int raw();

    @Slot(offset = 0, size = 4)
    @Overlay
    float ratio();

    @Slot(offset = 3, size = 2, order = BIG_ENDIAN)
    @Overlay
    short intoTheGap();

    @Slot(offset = 0, size = 5)
    @Overlay
    Toll toll();
  }

  @Test
  void everyReadingSeesTheSameBytes() {
    var union = OverlaysTest_UnionReader.wrap(bytes("00 00 80 3F 01"));

    assertThat(union.raw()).isEqualTo(0x3F80_0000);
    assertThat(union.ratio()).isEqualTo(1f);
    assertThat(union.intoTheGap()).isEqualTo(0x3F01);
    assertThat(union.toll().fee()).isEqualTo(0x013F_8000);
  }

  @Test
  void writeThroughAnOverlayShowsInTheOwner() {
    var union =
        OverlaysTest_UnionWriter.wrap(bytes("11 22 33 44 55")).setIntoTheGap((short) 0x0102);

    assertThat(union.raw()).isEqualTo(0x0133_2211);
    assertThat(hex(union.toByteArray())).isEqualTo("11 22 33 01 02");
  }
}
