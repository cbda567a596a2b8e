package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import org.junit.jupiter.api.Test;

class RangesTest {
  enum Mode {
    @Code(1)
    ON
  }

  @Layout(size = 14, order = BIG_ENDIAN)
  interface Limits {
    @Slot(offset = 0, size = 1)
    @Unsigned
    @Range(min = 1, max = 25)
    @dev.slotwise.Hex
    int tax();

    @Slot(offset = 1, size = 8)
    @Unsigned
    @Range(min = 10)
    long id();

    @Slot(offset = 9, size = 4)
    @Range(min = 0, max = 0.1)
    float share();

    @Slot(offset = 13, size = 1)
    @dev.slotwise.Hex
    Mode mode();
  }

  private final byte[] storage = new byte[14];
  private final RangesTest_LimitsWriter limits = RangesTest_LimitsWriter.wrap(storage);

  @Test
  void setterRefusesWhatIsOutsideUnlessItIsHeld() {
    assertThat(limits.setTax(0).tax()).isEqualTo(0);
    assertThat(assertRefused(storage, () -> limits.setTax(26)))
        .endsWith("tax holds 1 to 25, not 26");
    assertThat(limits.setTax(25).tax()).isEqualTo(25);
    assertRefused(storage, () -> limits.setTax(0));
  }

  @Test
  void unsignedLongIsComparedAsUnsigned() {
    assertThat(limits.setId(-1).id()).isEqualTo(-1);
    assertThat(assertRefused(storage, () -> limits.setId(9)))
        .endsWith("10 to 18446744073709551615, not 9");
  }

  @Test
  void floatIsComparedAsAFloatAndNanIsOutside() {
    assertThat(limits.setShare(0.1f).share()).isEqualTo(0.1f);
    assertRefused(storage, () -> limits.setShare(Math.nextUp(0.1f)));
    assertRefused(storage, () -> limits.setShare(Float.NaN));
  }

  @Test
  void hexShowsInToString() {
    assertThat(limits.setTax(10).setModeCode(0xAB).toString())
        .isEqualTo("RangesTest.Limits{tax=0x0A, id=0, share=0.0, mode=unknown(0xAB)}");
  }
}
