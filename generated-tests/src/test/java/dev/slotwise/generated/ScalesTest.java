package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Count;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Scale;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ScalesTest {
  record Bar(double value) {}

  @Layout(size = 16, order = LITTLE_ENDIAN)
  interface Gauge {
    @Slot(offset = 0, size = 2)
    @Unsigned
    @Scale(factor = 0.1, plus = -40, unit = "°C")
    double heat();

    @Slot(offset = 2, size = 1)
    @Signed
    @Scale(factor = -0.5)
    @Range(min = -10, max = 2.2)
    double trim();

    @Slot(offset = 3, size = 2, order = BIG_ENDIAN)
    @Encoded(Encoding.BCD)
    @Scale(factor = 0.01)
    OptionalDouble price();

    @Slot(offset = 5, size = 8)
    @Unsigned
    @Scale(factor = 0x1p-32)
    double seconds();

    @Slot(offset = 13, size = 3)
    @Count(3)
    @Unsigned
    @Scale(factor = 2, unit = "*/ \\u000a \"$L\" {@x}")
    Bar pressure(int tank);

    int heatRaw();
  }

  private final byte[] storage = new byte[16];
  private final ScalesTest_GaugeWriter gauge = ScalesTest_GaugeWriter.wrap(storage);

  @Test
  void valueIsTheDoubleNearestTheExactDecimal() {
    storage[0] = (byte) 0x93;
    storage[1] = 0x01;
    // In doubles, 403 * 0.1 - 40 is 0.30000000000000426.
    assertThat(gauge.heat()).isEqualTo(0.3);
    assertThat(gauge.heatRaw()).isEqualTo(403);
    assertThat(gauge.toString()).contains("heat=0.3 °C");
  }

  @Test
  void setterTakesTheNearestStepAndTheEvenOneOfTwo() {
    assertThat(gauge.setHeat(21.26).heatRaw()).isEqualTo(613);
    assertThat(gauge.setHeat(0.25).heatRaw()).isEqualTo(402);
    assertThat(gauge.setHeat(0.75).heatRaw()).isEqualTo(408);
    // The double 0.15 lies a little below the decimal, so this is no tie.
    assertThat(gauge.setHeat(0.15).heatRaw()).isEqualTo(401);
  }

  @Test
  void refusalIsInTheUsersUnits() {
    assertThat(assertRefused(storage, () -> gauge.setHeat(-40.06)))
        .isEqualTo("ScalesTest.Gauge.heat holds -40 to 6513.5 °C, not -40.06");
    assertRefused(storage, () -> gauge.setHeat(Double.NaN));
    assertRefused(storage, () -> gauge.setHeat(Double.POSITIVE_INFINITY));
    assertThat(assertRefused(storage, () -> gauge.setPressure(0, new Bar(600))))
        .contains("0 to 510 */ \\u000a \"$L\" {@x}");
  }

  @Test
  void rangeAppliesToWhatWouldBeStoredButNotToWhatIsHeld() {
    assertThat(gauge.setTrim(2.24).trimRaw()).isEqualTo(-4);
    assertThat(assertRefused(storage, () -> gauge.setTrim(2.3))).contains("-10 to 2, not 2.3");
    assertThat(gauge.setTrimRaw(100).setTrim(-50).trimRaw()).isEqualTo(100);
  }

  @Test
  void scaleBuildsOnAnEncoding() {
    assertThat(gauge.setPriceRaw(0xFFFF).price()).isEmpty();
    assertThat(gauge.setPrice(12.34).priceRaw()).isEqualTo(0x1234);
    assertThat(gauge.price()).hasValue(12.34);
  }

  @Test
  void stepsPastWhatADoubleCountsSurviveARewrite() {
    assertThat(gauge.setSecondsRaw(0x1_8000_0000L).seconds()).isEqualTo(1.5);
    assertThat(gauge.setSecondsRaw(0xC000_0000_0000_0001L).seconds()).isEqualTo(0x3p30);
    assertThat(gauge.setSeconds(0x3p30).secondsRaw()).isEqualTo(0xC000_0000_0000_0001L);
    assertThat(gauge.setSeconds(0x1p31).secondsRaw()).isEqualTo(0x8000_0000_0000_0000L);
  }

  @Test
  void recordsAndArraysHoldScaledValues() {
    gauge.setPressure(1, new Bar(14));
    assertThat(storage[14]).isEqualTo(7);
    assertThat(gauge.pressure()).containsExactly(new Bar(0), new Bar(14), new Bar(0)).inOrder();
  }
}
