package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntegersTest {
  @Unsigned
  interface UnsignedWidths {
    @Slot(offset = 0, size = 1)
    short one();

    @Slot(offset = 1, size = 2)
    int two();

    @Slot(offset = 3, size = 3)
    int three();

    @Slot(offset = 6, size = 4)
    long four();

    @Slot(offset = 10, size = 5)
    long five();

    @Slot(offset = 15, size = 6)
    long six();

    @Slot(offset = 21, size = 7)
    long seven();

    @Slot(offset = 28, size = 8)
    @Unsigned
    long eight();
  }

  @Signed
  interface SignedWidths {
    @Slot(offset = 0, size = 1)
    short one();

    @Slot(offset = 1, size = 2)
    int two();

    @Slot(offset = 3, size = 3)
    int three();

    @Slot(offset = 6, size = 4)
    long four();

    @Slot(offset = 10, size = 5)
    long five();

    @Slot(offset = 15, size = 6)
    long six();

    @Slot(offset = 21, size = 7)
    long seven();

    @Slot(offset = 28, size = 8)
    long eight();
  }

  @Layout(size = 36, order = LITTLE_ENDIAN)
  interface UnsignedLe extends UnsignedWidths {}

  @Layout(size = 36, order = BIG_ENDIAN)
  interface UnsignedBe extends UnsignedWidths {}

  @Layout(size = 36, order = LITTLE_ENDIAN)
  interface SignedLe extends SignedWidths {}

  @Layout(size = 36, order = BIG_ENDIAN)
  interface SignedBe extends SignedWidths {}

  // One integer of each width. The top bit is set in all, and no two bytes of one are alike.
  private static final String LITTLE =
      """
      81  02 81  03 02 81  04 03 02 81  05 04 03 02 81  06 05 04 03 02 81
      07 06 05 04 03 02 81  08 07 06 05 04 03 02 81
      """;
  private static final String BIG =
      """
      81  81 02  81 02 03  81 02 03 04  81 02 03 04 05  81 02 03 04 05 06
      81 02 03 04 05 06 07  81 02 03 04 05 06 07 08
      """;

  @Test
  void unsignedIntegersOfEveryWidthReadInBothOrders() {
    for (UnsignedWidths widths :
        List.of(
            IntegersTest_UnsignedLeReader.wrap(bytes(LITTLE)),
            IntegersTest_UnsignedBeReader.wrap(bytes(BIG)))) {
      assertThat(widths.one()).isEqualTo(0x81);
      assertThat(widths.two()).isEqualTo(0x8102);
      assertThat(widths.three()).isEqualTo(0x81_0203);
      assertThat(widths.four()).isEqualTo(0x8102_0304L);
      assertThat(widths.five()).isEqualTo(0x81_0203_0405L);
      assertThat(widths.six()).isEqualTo(0x8102_0304_0506L);
      assertThat(widths.seven()).isEqualTo(0x81_0203_0405_0607L);
      assertThat(widths.eight()).isEqualTo(0x8102_0304_0506_0708L);
    }
  }

  @Test
  void signedIntegersOfEveryWidthExtendTheirSignInBothOrders() {
    for (SignedWidths widths :
        List.of(
            IntegersTest_SignedLeReader.wrap(bytes(LITTLE)),
            IntegersTest_SignedBeReader.wrap(bytes(BIG)))) {
      assertThat(widths.one()).isEqualTo(-0x7F);
      assertThat(widths.two()).isEqualTo(-0x7EFE);
      assertThat(widths.three()).isEqualTo(-0x7E_FDFD);
      assertThat(widths.four()).isEqualTo(-0x7EFD_FCFCL);
      assertThat(widths.five()).isEqualTo(-0x7E_FDFC_FBFBL);
      assertThat(widths.six()).isEqualTo(-0x7EFD_FCFB_FAFAL);
      assertThat(widths.seven()).isEqualTo(-0x7E_FDFC_FBFA_F9F9L);
      assertThat(widths.eight()).isEqualTo(-0x7EFD_FCFB_FAF9_F8F8L);
    }
  }

  @Test
  void everyWidthWritesLittleEndian() {
    var widths =
        IntegersTest_UnsignedLeWriter.create()
            .setEight(0x8102_0304_0506_0708L)
            .setSeven(0x81_0203_0405_0607L)
            .setSix(0x8102_0304_0506L)
            .setFive(0x81_0203_0405L)
            .setFour(0x8102_0304L)
            .setThree(0x81_0203)
            .setTwo(0x8102)
            .setOne((short) 0x81);

    assertThat(widths.toByteArray()).isEqualTo(bytes(LITTLE));
  }

  @Test
  void everyWidthWritesBigEndian() {
    var widths =
        IntegersTest_SignedBeWriter.create()
            .setEight(-0x7EFD_FCFB_FAF9_F8F8L)
            .setSeven(-0x7E_FDFC_FBFA_F9F9L)
            .setSix(-0x7EFD_FCFB_FAFAL)
            .setFive(-0x7E_FDFC_FBFBL)
            .setFour(-0x7EFD_FCFCL)
            .setThree(-0x7E_FDFD)
            .setTwo(-0x7EFE)
            .setOne((short) -0x7F);

    assertThat(widths.toByteArray()).isEqualTo(bytes(BIG));
  }

  @Test
  void everyNarrowWidthRefusesOnePastItsRange() {
    byte[] bytes = bytes(LITTLE);
    var unsigned = IntegersTest_UnsignedLeWriter.wrap(bytes);
    var signed = IntegersTest_SignedLeWriter.wrap(bytes);

    assertRefused(bytes, () -> unsigned.setOne((short) 256));
    assertRefused(bytes, () -> unsigned.setTwo(1 << 16));
    assertRefused(bytes, () -> unsigned.setThree(1 << 24));
    assertRefused(bytes, () -> unsigned.setFive(1L << 40));
    assertRefused(bytes, () -> unsigned.setSix(1L << 48));
    assertRefused(bytes, () -> unsigned.setSeven(1L << 56));
    assertRefused(bytes, () -> unsigned.setSeven(-1));
    assertRefused(bytes, () -> signed.setOne((short) -129));
    assertRefused(bytes, () -> signed.setTwo(1 << 15));
    assertRefused(bytes, () -> signed.setThree(1 << 23));
    assertRefused(bytes, () -> signed.setFour(1L << 31));
    assertRefused(bytes, () -> signed.setFive(1L << 39));
    assertRefused(bytes, () -> signed.setSix(1L << 47));
    assertRefused(bytes, () -> signed.setSeven(-(1L << 55) - 1));
  }

  @Layout(size = 4, order = LITTLE_ENDIAN)
  interface Tribute {
    @Slot(offset = 0, size = 4)
    @Unsigned
    long tribute();
  }

  @Test
  void unsignedFourBytesReachPastTheLargestInt() {
    byte[] bytes = bytes("10 00 00 F0");
    var province = IntegersTest_TributeWriter.wrap(bytes);
    assertThat(province.tribute()).isEqualTo(4_026_531_856L);

    province.setTribute(4_294_967_295L);
    assertThat(hex(bytes)).isEqualTo("FF FF FF FF");
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 4_294_967_296L})
  void refusalNamesTheSlotItsRangeAndTheValue(long value) {
    byte[] bytes = bytes("10 00 00 F0");

    assertThat(assertRefused(bytes, () -> IntegersTest_TributeWriter.wrap(bytes).setTribute(value)))
        .endsWith("tribute holds 0 to 4294967295, not " + value);
  }

  @Layout(size = 3, order = LITTLE_ENDIAN)
  interface Depth {
    @Slot(offset = 0, size = 3)
    @Signed
    int depth();

    @Slot(offset = 0, size = 3, order = BIG_ENDIAN)
    @Overlay
    @Signed
    int bigEndian();

    @Slot(offset = 0, size = 3)
    @Overlay
    @Unsigned
    int unsigned();
  }

  @Test
  void threeBytesAtTheEndOfTheStorageAreReadWithoutAFourth() {
    byte[] bytes = bytes("00 00 80");
    ByteBuffer direct = ByteBuffer.allocateDirect(3).put(0, bytes);

    for (Depth depth :
        List.of(IntegersTest_DepthReader.wrap(bytes), IntegersTest_DepthReader.wrap(direct))) {
      assertThat(depth.depth()).isEqualTo(-8_388_608);
      assertThat(depth.bigEndian()).isEqualTo(128);
      assertThat(depth.unsigned()).isEqualTo(8_388_608);
    }
  }

  @Layout(size = 9, order = LITTLE_ENDIAN)
  @Unsigned
  interface Defaults {
    @Slot(offset = 0, size = 1)
    byte fullByte();

    @Slot(offset = 1, size = 2)
    short fullShort();

    @Slot(offset = 3, size = 4)
    int fullInt();

    @Slot(offset = 7, size = 1)
    int widened();

    @Slot(offset = 8, size = 1)
    @Signed
    int stated();
  }

  @Test
  void defaultSignAppliesOnlyToWiderTypesThatStateNone() {
    var ones = IntegersTest_DefaultsReader.wrap(bytes("FF FF FF FF FF FF FF FF FF"));

    assertThat(ones.fullByte()).isEqualTo(-1);
    assertThat(ones.fullShort()).isEqualTo(-1);
    assertThat(ones.fullInt()).isEqualTo(-1);
    assertThat(ones.widened()).isEqualTo(255);
    assertThat(ones.stated()).isEqualTo(-1);
  }
}
