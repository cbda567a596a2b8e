package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;

import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;

class NestingTest {
  @Layout(size = 7, order = BIG_ENDIAN)
  interface Bridge {
    @Slot(offset = 0, size = 2)
    short length();

    @Slot(offset = 2, size = 5)
    Toll toll();
  }

  @Layout(size = 15)
  @Gap(offset = 0, size = 1)
  interface River {
    @Slot(offset = 1, size = 14)
    @Count({1, 2})
    Bridge bridge(int y, int x);
  }

  private static final String RIVER = "EE  00 0A 01 02 00 00 00  01 00 03 04 01 00 00";

  @Test
  void offsetsAddUpAndEachLayoutKeepsItsOwnOrder() {
    Bridge bridge = NestingTest_RiverReader.wrap(bytes("DD DD " + RIVER), 2).bridge(0, 1);

    assertThat(bridge.length()).isEqualTo(256);
    assertThat(bridge.toll().fee()).isEqualTo(260);
  }

  @Test
  void nestedWriterChangesTheOuterBytes() {
    byte[] bytes = bytes(RIVER);

    NestingTest_RiverWriter.wrap(bytes).bridge(0, 1).toll().setFee(0x0A0B_0C0D);

    assertThat(bytes).isEqualTo(bytes("EE  00 0A 01 02 00 00 00  01 00 03 0D 0C 0B 0A"));
  }

  @Test
  void readerNeverHandsOutAWriter() {
    var river = NestingTest_RiverReader.wrap(bytes(RIVER));

    assertThat(river.bridge(0, 0).toll()).isNotInstanceOf(TollWriter.class);
    assertThat(river.bridge().get(0)).isNotInstanceOf(NestingTest_BridgeWriter.class);
  }

  @Test
  void settingANestedSlotCopiesItsBytes() {
    byte[] bytes = bytes(RIVER);
    var river = NestingTest_RiverWriter.wrap(bytes);

    river.setBridge(0, 0, river.bridge(0, 1));
    river.bridge(0, 1).setToll(TollReader.wrap(bytes("09 09 00 00 00")));

    assertThat(bytes).isEqualTo(bytes("EE  01 00 03 04 01 00 00  01 00 09 09 00 00 00"));
  }
}
