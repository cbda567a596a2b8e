package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Scale;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import org.junit.jupiter.api.Test;

class DerivedValuesTest {
  record Level(int value) {
    Level {
      if (value > 9) {
        throw new IllegalArgumentException("too high");
      }
    }
  }

  @Layout(size = 3, order = BIG_ENDIAN)
  interface Stall {
    @Slot(offset = 0, size = 1)
    @Unsigned
    Level level();

    @Slot(offset = 1, size = 1)
    @Encoded(Encoding.BCD)
    @Scale(factor = 0.1)
    double price();

    @Slot(offset = 2, size = 1)
    @Count(2)
    @Packed(4)
    int stock(int i);

    @Derived("stock[0] + stock[1]")
    int total();
  }

  @Layout(size = 16, order = BIG_ENDIAN)
  interface Market {
    @Slot(offset = 0, size = 4)
    int width();

    @Slot(offset = 4, size = 4)
    int height();

    @Slot(offset = 8, size = 6)
    @Count(2)
    Stall stalls(int i);

    @Slot(offset = 14, size = 2)
    @Text(charset = "US-ASCII")
    String tag();

    @Derived("width * height")
    long area();

    @Derived("area * area * area")
    long huge();

    @Derived("width - (height - 1) + -width % 4")
    @dev.slotwise.Hex
    byte small();

    @Derived("align(width, height) + min(1 << height, 100) + (~width >>> 60)")
    long mixed();

    @Derived("stalls[width].level + stalls[width].price + stalls[width].stock[1] + stalls[1].total")
    int worth();

    @Derived("tag == 'a\"' && !(width > height || (width & 1) == 1)")
    boolean open();
  }

  private final DerivedValuesTest_MarketWriter market =
      DerivedValuesTest_MarketWriter.wrap(
          bytes("00 00 00 00  00 00 00 00  01 02 03  20 45 67  61 22"));

  @Test
  void arithmeticIsInLongsWhateverTheSlots() {
    assertThat(market.setWidth(100_000).setHeight(100_000).area()).isEqualTo(10_000_000_000L);
  }

  @Test
  void operatorsWorkAsInJava() {
    market.setWidth(7).setHeight(3);
    assertThat(market.small()).isEqualTo(7 - 2 - 3);
    assertThat(market.mixed()).isEqualTo(9 + 8 + 15);
    assertThat(market.open()).isFalse();
    assertThat(market.setWidth(2).open()).isTrue();
  }

  @Test
  void pathsSeeDecodedStepsAndPassByRecords() {
    assertThat(market.setWidth(1).worth()).isEqualTo(32 + 45 + 7 + 13);
  }

  @Test
  void errorOfTheFileNamesTheMemberAndItsExpression() {
    market.setWidth(100_000).setHeight(200_000);
    assertThat(assertThrows(IllegalStateException.class, market::huge))
        .hasMessageThat()
        .isEqualTo("DerivedValuesTest.Market.huge cannot compute area * area * area: it overflows");
    assertThat(assertThrows(IllegalStateException.class, market::small))
        .hasMessageThat()
        .endsWith("its value is -99999, outside -128 to 127");
    assertThat(assertThrows(IllegalStateException.class, market::mixed))
        .hasMessageThat()
        .endsWith("a shift is 200000, outside 0 to 63");
    assertThat(assertThrows(IllegalStateException.class, market::worth))
        .hasMessageThat()
        .endsWith("the index of stalls is 100000, outside 0 to 1");
    assertThat(market.toString()).contains("area=20000000000, huge=invalid");
  }
}
