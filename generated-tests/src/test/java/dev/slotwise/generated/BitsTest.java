package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Bits;
import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitsTest {
  @Layout(size = 8, order = LITTLE_ENDIAN)
  interface Siege {
    @Slot(offset = 0, size = 8)
    @Bits(1L << 40)
    boolean besieged();

    @Slot(offset = 0, size = 8)
    @Bits(0xF000_0000_0000_0000L)
    int towers();

    @Slot(offset = 0, size = 8)
    @Bits(0xF_F000_0000L)
    @Signed
    byte morale();
  }

  @Test
  void maskAboveBit31DoesNotWrapAround() {
    assertThat(BitsTest_SiegeReader.wrap(bytes("00 00 00 00 00 01 00 00")).besieged()).isTrue();
    assertThat(BitsTest_SiegeReader.wrap(bytes("00 01 00 00 00 00 00 00")).besieged()).isFalse();
  }

  @Test
  void fieldsOfALongReachItsTopBitAndCrossItsMiddle() {
    byte[] bytes = new byte[8];

    var siege =
        BitsTest_SiegeWriter.wrap(bytes).setTowers(15).setMorale((byte) -127).setBesieged(true);

    assertThat(hex(bytes)).isEqualTo("00 00 00 10 08 01 00 F0");
    assertThat(siege.towers()).isEqualTo(15);
    assertThat(siege.morale()).isEqualTo(-127);
  }

  @Layout(size = 4, order = LITTLE_ENDIAN)
  interface Top {
    @Slot(offset = 0, size = 4)
    @Bits(0x8000_0000)
    boolean top();
  }

  @Test
  void signExtendedIntLiteralMeansBit31() {
    assertThat(BitsTest_TopReader.wrap(bytes("00 00 00 80")).top()).isTrue();
    assertThat(BitsTest_TopReader.wrap(bytes("FF FF FF 7F")).top()).isFalse();
    assertThat(hex(BitsTest_TopWriter.create().setTop(true).toByteArray()))
        .isEqualTo("00 00 00 80");
  }

  @Layout(size = 1)
  interface Mood {
    @Slot(offset = 0, size = 1)
    @Bits(0x70)
    @Signed
    int mood();
  }

  @Test
  void signedFieldExtendsItsOwnSignAndKeepsTheOtherBits() {
    byte[] bytes = bytes("DB");
    var citizen = BitsTest_MoodWriter.wrap(bytes);
    assertThat(citizen.mood()).isEqualTo(-3);

    citizen.setMood(-4);
    assertThat(hex(bytes)).isEqualTo("CB");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, -5})
  void valueOutsideTheFieldIsRefused(int mood) {
    byte[] bytes = bytes("DB");

    assertThat(assertRefused(bytes, () -> BitsTest_MoodWriter.wrap(bytes).setMood(mood)))
        .contains("-4 to 3");
  }

  @Layout(size = 2, order = BIG_ENDIAN)
  interface Rgb565 {
    @Slot(offset = 0, size = 2)
    @Bits(0xF800)
    int red();

    @Slot(offset = 0, size = 2)
    @Bits(0x07E0)
    int green();

    @Slot(offset = 0, size = 2)
    @Bits(0x001F)
    int blue();
  }

  @Test
  void disjointFieldsShareOneBigEndianSlot() {
    byte[] bytes = bytes("8C 23");
    var pixel = BitsTest_Rgb565Writer.wrap(bytes);
    assertThat(List.of(pixel.red(), pixel.green(), pixel.blue())).isEqualTo(List.of(17, 33, 3));

    pixel.setGreen(0);
    assertThat(hex(bytes)).isEqualTo("88 03");
  }

  @Layout(size = 6, order = LITTLE_ENDIAN)
  interface Samples {
    @Slot(offset = 0, size = 6)
    @Count(2)
    @Bits(0xFF_F000)
    @Signed
    int level(int index);

    @Slot(offset = 0, size = 6)
    @Count(2)
    @Bits(0x00_0006)
    boolean marked(int index);
  }

  @Test
  void maskAppliesToEachElementOfAnArray() {
    byte[] bytes = bytes("00 10 00  F9 FF FF");
    var samples = BitsTest_SamplesWriter.wrap(bytes);
    assertThat(samples.level()).containsExactly(1, -1).inOrder();

    samples.setLevel(1, 0x123);
    assertThat(bytes).isEqualTo(bytes("00 10 00  F9 3F 12"));
  }

  @Test
  void booleanOfSeveralBitsIsWrittenOnlyOnAChange() {
    byte[] bytes = bytes("04 00 00  F9 FF FF");

    BitsTest_SamplesWriter.wrap(bytes).setMarked(0, true).setMarked(1, true);

    assertThat(bytes).isEqualTo(bytes("04 00 00  FB FF FF"));
  }
}
