package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import org.junit.jupiter.api.Test;

class GapsTest {
  @Layout(size = 4)
  @Gap(offset = 1, size = 3)
  interface Gate {
    @Slot(offset = 0, size = 1)
    @Unsigned
    int guards();
  }

  @Layout(size = 4, partial = true)
  interface Explored {
    @Slot(offset = 2, size = 1)
    byte known();
  }

  @Test
  void writeKeepsADeclaredGap() {
    byte[] bytes = bytes("01 AA BB CC");

    GapsTest_GateWriter.wrap(bytes).setGuards(7);

    assertThat(hex(bytes)).isEqualTo("07 AA BB CC");
  }

  @Test
  void partialLayoutKeepsWhatNoSlotOwns() {
    var explored = GapsTest_ExploredWriter.wrap(bytes("AA BB 01 CC")).setKnown((byte) 7);

    assertThat(hex(explored.toByteArray())).isEqualTo("AA BB 07 CC");
  }

  @Test
  void copiesCarryTheGaps() {
    var gate = GapsTest_GateReader.wrap(bytes("01 AA BB CC"));

    assertThat(hex(GapsTest_GateWriter.copyOf(gate).toByteArray())).isEqualTo("01 AA BB CC");
    assertThat(hex(GapsTest_GateWriter.create().copyFrom(gate).toByteArray()))
        .isEqualTo("01 AA BB CC");
  }
}
