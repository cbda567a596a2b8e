package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloatsTest {
  interface Reals {
    @Slot(offset = 0, size = 4)
    float single();

    @Slot(offset = 4, size = 8)
    double precise();
  }

  @Layout(size = 12, order = LITTLE_ENDIAN)
  interface Little extends Reals {}

  @Layout(size = 12, order = BIG_ENDIAN)
  interface Big extends Reals {}

  @Test
  void floatsReadAsIeee754InBothOrders() {
    for (Reals reals :
        List.of(
            FloatsTest_LittleReader.wrap(bytes("00 00 C0 3F  18 2D 44 54 FB 21 09 40")),
            FloatsTest_BigReader.wrap(bytes("3F C0 00 00  40 09 21 FB 54 44 2D 18")))) {
      assertThat(reals.single()).isEqualTo(1.5f);
      assertThat(reals.precise()).isEqualTo(Math.PI);
    }
  }

  @Test
  void negativeZeroAndInfinityAreStored() {
    var reals = FloatsTest_BigWriter.create().setSingle(-0f).setPrecise(Double.NEGATIVE_INFINITY);

    assertThat(reals.toByteArray()).isEqualTo(bytes("80 00 00 00  FF F0 00 00 00 00 00 00"));
  }

  @Test
  void nanPayloadsSurviveAReadAndAWrite() {
    var big = FloatsTest_BigReader.wrap(bytes("FF C1 23 45  7F F8 00 00 DE AD BE EF"));

    var little = FloatsTest_LittleWriter.create().setSingle(big.single()).setPrecise(big.precise());

    assertThat(big.single()).isNaN();
    assertThat(big.precise()).isNaN();
    assertThat(little.toByteArray()).isEqualTo(bytes("45 23 C1 FF  EF BE AD DE 00 00 F8 7F"));
  }
}
