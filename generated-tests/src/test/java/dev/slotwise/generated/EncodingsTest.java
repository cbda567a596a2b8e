package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Bits;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
  record Coins(int count) {}

  @Layout(size = 20, order = BIG_ENDIAN)
  interface Digits {
    @Slot(offset = 0, size = 3)
    @Encoded(Encoding.BCD)
    int money();

    @Slot(offset = 3, size = 8, order = LITTLE_ENDIAN)
    @Encoded(Encoding.BCD)
    OptionalLong serial();

    @Slot(offset = 11, size = 1)
    @Bits(0x7F)
    @Encoded(Encoding.BCD)
    @Range(max = 59)
    Optional<Byte> second();

    @Slot(offset = 12, size = 4)
    @Encoded(Encoding.SEVEN_BITS)
    int tagSize();

    @Slot(offset = 16, size = 2)
    @Encoded(Encoding.SIGN_MAGNITUDE)
    short tilt();

    @Slot(offset = 18, size = 2)
    @Encoded(Encoding.BCD)
    Optional<Coins> coins();
  }

  @Layout(size = 20, order = BIG_ENDIAN)
  interface Registers {
    @Slot(offset = 0, size = 4)
    @Encoded(Encoding.SWAPPED_WORDS)
    @Unsigned
    long count();

    @Slot(offset = 4, size = 4)
    @Encoded(Encoding.SWAPPED_WORDS)
    float volts();

    @Slot(offset = 8, size = 8)
    @Encoded(Encoding.SWAPPED_WORDS)
    long energy();

    @Slot(offset = 16, size = 2)
    @Encoded(Encoding.HALF_FLOAT)
    float half();

    @Slot(offset = 18, size = 2)
    @Encoded(Encoding.HALF_FLOAT)
    @Range(min = 0, max = 1)
    double share();
  }

  @Layout(size = 6)
  interface Spelt {
    @Slot(offset = 0, size = 6)
    @Encoded(Encoding.OCTAL_TEXT)
    OptionalInt octal();

    @Slot(offset = 0, size = 6)
    @Overlay
    @Encoded(Encoding.DECIMAL_TEXT)
    int decimal();

    byte[] octalRaw();
  }

  private final byte[] storage = new byte[20];
  private final EncodingsTest_DigitsWriter digits = EncodingsTest_DigitsWriter.wrap(storage);
  private final EncodingsTest_RegistersWriter registers =
      EncodingsTest_RegistersWriter.wrap(storage);

  @Test
  void digitsAreStoredAndReadBack() {
    digits
        .setMoney(3000)
        .setSerial(9876543210123456L)
        .setSecond((byte) 59)
        .setTagSize(257)
        .setTilt((short) -5)
        .setCoins(new Coins(42));
    assertThat(hex(storage))
        .isEqualTo("00 30 00 56 34 12 10 32 54 76 98 59 00 00 02 01 80 05 00 42");
    assertThat(digits.serial()).hasValue(9876543210123456L);
    assertThat(digits.second()).hasValue((byte) 59);
    assertThat(digits.toString())
        .isEqualTo(
            "EncodingsTest.Digits{money=3000, serial=9876543210123456, second=59, tagSize=257, tilt=-5, coins=Coins[count=42]}");
  }

  @Test
  void digitThatIsTooLargeIsNoValueUntilItIsSet() {
    digits
        .setMoneyRaw(0x00_3A_00)
        .setSerialRaw(0xC000_0000_0000_0000L)
        .setTagSizeRaw(0x80)
        .setCoinsRaw(0x0B);
    assertThat(assertThrows(IllegalStateException.class, digits::money))
        .hasMessageThat()
        .isEqualTo(
            "EncodingsTest.Digits.money holds the bytes 00 3A 00, which are no number in BCD");
    assertThrows(IllegalStateException.class, digits::tagSize);
    assertThat(digits.serial()).isEmpty();
    assertThat(digits.coins()).isEmpty();
    assertThat(digits.toString()).contains("money=invalid(00 3A 00)");
    assertThat(digits.setMoney(7).money()).isEqualTo(7);
  }

  @Test
  void numbersOutsideTheEncodingAreRefused() {
    digits.setSecondRaw(0x0F);
    assertThat(assertRefused(storage, () -> digits.setMoney(1_000_000)))
        .endsWith("holds 0 to 999999, not 1000000");
    assertRefused(storage, () -> digits.setSecond((byte) -1));
    assertRefused(storage, () -> digits.setTagSize(1 << 28));
    assertRefused(storage, () -> digits.setTilt(Short.MIN_VALUE));
  }

  @Test
  void negativeZeroSurvivesARewrite() {
    assertThat(digits.setTiltRaw(0x8000).tilt()).isEqualTo(0);
    assertThat(digits.setTilt((short) 0).tiltRaw()).isEqualTo(0x8000);
  }

  @Test
  void swappedWordsRunFromTheLowestToTheHighest() {
    registers.setCount(0x8899_AABBL).setVolts(1.5f).setEnergy(0x0102_0304_0506_0708L);
    assertThat(hex(storage)).startsWith("AA BB 88 99 00 00 3F C0 07 08 05 06 03 04 01 02");
    assertThat(registers.count()).isEqualTo(0x8899_AABBL);
    assertThat(registers.countRaw()).isEqualTo(0xAABB_8899L);
    assertThat(registers.volts()).isEqualTo(1.5f);
    assertThat(registers.energy()).isEqualTo(0x0102_0304_0506_0708L);
  }

  @ParameterizedTest
  @CsvSource({
    "0x3C00, 1",
    "0xC000, -2",
    "0x7BFF, 65504",
    "0x0001, 0x1p-24",
    "0x0400, 0x1p-14",
    "0x8000, -0.0",
    "0xFC00, -Infinity"
  })
  void halfFloatsGoBothWays(int bits, float value) {
    assertThat(registers.setHalf(value).halfRaw()).isEqualTo(bits);
    assertThat(registers.half()).isEqualTo(value);
  }

  @Test
  void halfFloatRoundsToEvenButNeverToInfinity() {
    assertThat(registers.setHalf(2049).half()).isEqualTo(2048f);
    assertThat(registers.setHalf(2051).half()).isEqualTo(2052f);
    assertThat(registers.setHalf(65519).half()).isEqualTo(65504f);
    assertThat(registers.setHalf(0x1p-25f).halfRaw()).isEqualTo(0);
    assertRefused(storage, () -> registers.setHalf(65520));
    assertThat(registers.setShare(1.0001).share()).isEqualTo(1.0);
    assertRefused(storage, () -> registers.setShare(1.01));
  }

  @Test
  void everyHalfFloatSurvivesARewrite() {
    for (int bits = 0; bits <= 0xFFFF; bits++) {
      assertThat(registers.setHalfRaw(bits).setHalf(registers.half()).halfRaw()).isEqualTo(bits);
    }
  }

  @ParameterizedTest
  @CsvSource({"'00017.', 15", "'  17 .', 15", "'777777', 262143", "'......', 0", "'  . . ', 0"})
  void octalTextReadsDigitsBetweenPadding(String held, int number) {
    assertThat(spelt(held).octal()).hasValue(number);
  }

  @ParameterizedTest
  @CsvSource({"'00018.'", "'1 2...'", "'.1....'", "'-1    '"})
  void otherTextIsNoOctalNumber(String held) {
    assertThat(spelt(held).octal()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'  17 .', 15, '  17 .'",
    "'  17 .', 8, '0010 .'",
    "'......', 8, '00010.'",
    "'xxxxxx', 262143, '777777'",
    "'7 . . ', 64, '100 . '"
  })
  void octalTextKeepsItsTerminator(String held, int number, String written) {
    assertThat(spelt(held).setOctal(number).octalRaw()).isEqualTo(spelt(written).toByteArray());
  }

  @ParameterizedTest
  @CsvSource({
    "'0042 .', 7, '0007 .'",
    "'  42..', 12345, '12345.'",
    "'   42 ', 7, '    7 '",
    "'42....', 7, '7.....'",
    "'123456', 7, '7     '",
    "'......', 7, '7     '",
    "'......', 0, '......'"
  })
  void decimalTextKeepsItsAlignment(String held, int number, String written) {
    assertThat(spelt(held).setDecimal(number).toByteArray())
        .isEqualTo(spelt(written).toByteArray());
  }

  /** A dot stands for NUL. */
  private static EncodingsTest_SpeltWriter spelt(String text) {
    return EncodingsTest_SpeltWriter.wrap(text.replace('.', '\0').getBytes(US_ASCII));
  }
}
