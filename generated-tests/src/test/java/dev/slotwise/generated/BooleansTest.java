package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BooleansTest {
  @Layout(size = 1)
  interface Flag {
    @Slot(offset = 0, size = 1)
    boolean flag();
  }

  @Layout(size = 8, order = BIG_ENDIAN)
  interface WideFlag {
    @Slot(offset = 0, size = 8)
    boolean flag();
  }

  @ParameterizedTest
  @CsvSource({"00, false", "01, true", "05, true", "80, true"})
  void anythingButZeroIsTrue(String stored, boolean expected) {
    assertThat(BooleansTest_FlagReader.wrap(bytes(stored)).flag()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"00, true, 01", "05, false, 00", "05, true, 05", "00, false, 00"})
  void onlyAChangeIsWrittenAsZeroOrOne(String before, boolean value, String after) {
    assertThat(hex(BooleansTest_FlagWriter.wrap(bytes(before)).setFlag(value).toByteArray()))
        .isEqualTo(after);
  }

  @Test
  void wideBooleanSpansAllItsBytes() {
    byte[] bytes = bytes("01 00 00 00 00 00 00 00");
    var wide = BooleansTest_WideFlagWriter.wrap(bytes);
    assertThat(wide.flag()).isTrue();

    wide.setFlag(false).setFlag(true);
    assertThat(hex(bytes)).isEqualTo("00 00 00 00 00 00 00 01");
  }
}
