package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ValueRecordsTest {
  record Price(long raw) {}

  record Octal(String digits) {}

  record Bcd(byte[] digits) {}

  record Percent(int points) {
    Percent {
      if (points > 100) {
        throw new IllegalArgumentException("over 100");
      }
    }
  }

  enum Unit {
    @Code(1)
    JAR
  }

  record Measure(Optional<Unit> unit) {}

  @Layout(size = 10, order = BIG_ENDIAN)
  @Unsigned
  interface Order {
    @Slot(offset = 0, size = 3)
    Price price();

    @Slot(offset = 3, size = 3)
    @Text(charset = "US-ASCII")
    Octal mode();

    @Slot(offset = 6, size = 2)
    Bcd year();

    @Slot(offset = 8, size = 1)
    Percent tax();

    @Slot(offset = 9, size = 1)
    Measure measure();
  }

  private static final String ORDER = "80 00 01 36 34 34 19 95 0C 01";

  @Test
  void recordReadsAsItsComponent() {
    var order = ValueRecordsTest_OrderReader.wrap(bytes(ORDER));

    assertThat(order.price()).isEqualTo(new Price(0x80_0001));
    assertThat(order.mode()).isEqualTo(new Octal("644"));
    assertThat(hex(order.year().digits())).isEqualTo("19 95");
    assertThat(order.tax()).isEqualTo(new Percent(12));
    assertThat(order.measure().unit()).hasValue(Unit.JAR);
  }

  @Test
  void recordWritesAsItsComponent() {
    var order =
        ValueRecordsTest_OrderWriter.create()
            .setPrice(new Price(0x80_0001))
            .setMode(new Octal("644"))
            .setYear(new Bcd(bytes("19 95")))
            .setTax(new Percent(12))
            .setMeasure(new Measure(Optional.of(Unit.JAR)));

    assertThat(hex(order.toByteArray())).isEqualTo(ORDER);
  }

  @Test
  void componentThatDoesNotFitIsRefused() {
    byte[] bytes = bytes(ORDER);
    var order = ValueRecordsTest_OrderWriter.wrap(bytes);

    assertRefused(bytes, () -> order.setPrice(new Price(-1)));
    assertRefused(bytes, () -> order.setMode(new Octal("0644")));
    assertRefused(bytes, () -> order.setYear(new Bcd(new byte[3])));
    assertRefused(bytes, () -> order.setMeasure(new Measure(Optional.empty())));
  }

  @Test
  void emptyComponentWrittenBackKeepsTheUnknownCode() {
    var order = ValueRecordsTest_OrderWriter.wrap(bytes("00 00 00 00 00 00 00 00 00 09"));

    assertThat(order.setMeasure(order.measure()).measureCode()).isEqualTo(9);
  }

  @Test
  void toStringShowsAValueThatTheRecordRefuses() {
    var order = ValueRecordsTest_OrderReader.wrap(bytes("00 00 00 00 00 00 00 00 C8 00"));

    assertThrows(IllegalArgumentException.class, order::tax);
    assertThat(order.toString()).contains("tax=200");
  }
}
