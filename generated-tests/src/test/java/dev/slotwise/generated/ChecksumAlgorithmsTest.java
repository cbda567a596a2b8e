package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.slotwise.Checksum;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The CRCs' expected values are the check values that catalogues give for "123456789". */
class ChecksumAlgorithmsTest {
  @Layout(size = 48, order = BIG_ENDIAN)
  @Unsigned
  interface Checked {
    @Slot(offset = 0, size = 9)
    byte[] data();

    @Slot(offset = 9, size = 4)
    @Checksum("crc32(data)")
    long crc32();

    @Slot(offset = 13, size = 4)
    @Checksum("crc32c(data)")
    long crc32c();

    @Slot(offset = 17, size = 4)
    @Checksum("adler32(data)")
    long adler();

    @Slot(offset = 21, size = 2)
    @Checksum("crc(16, 0x8005, 0, true, 0, data)")
    int arc();

    @Slot(offset = 23, size = 2)
    @Checksum("crc(16, 0x8005, 0xFFFF, true, 0, data)")
    int modbus();

    @Slot(offset = 25, size = 2)
    @Checksum("crc(16, 0x1021, 0, false, 0, data)")
    int xmodem();

    @Slot(offset = 27, size = 2)
    @Checksum("crc(16, 0x1021, 0xFFFF, false, 0, data)")
    int ccittFalse();

    @Slot(offset = 29, size = 1)
    @Checksum("crc(8, 7, 0, false, 0, data)")
    int crc8();

    @Slot(offset = 30, size = 1)
    @Checksum("crc(5, 5, 0x1F, true, 0x1F, data)")
    int usb();

    @Slot(offset = 31, size = 3)
    @Checksum("crc(24, 0x864CFB, 0xB704CE, false, 0, data)")
    int openPgp();

    @Slot(offset = 34, size = 2)
    @Checksum("crc(16, 0x1021, 0xB2AA, true, 0, data)")
    int riello();

    @Slot(offset = 36, size = 1)
    @Checksum("crc(7, 9, 0, false, 0, data)")
    int mmc();

    @Slot(offset = 37, size = 2)
    @Checksum("sum8(data)")
    int sum8();

    @Slot(offset = 39, size = 3)
    @Checksum("sum16(data)")
    int sum16();

    @Slot(offset = 42, size = 5)
    @Checksum("sum32(data)")
    long sum32();

    @Slot(offset = 47, size = 1)
    @Checksum("xor8(data)")
    int xor8();
  }

  @Layout(size = 25, order = LITTLE_ENDIAN)
  interface Wide {
    @Slot(offset = 0, size = 9)
    byte[] data();

    @Slot(offset = 9, size = 8)
    @Checksum("crc(64, 0x42F0E1EBA9EA3693, 0xFFFFFFFFFFFFFFFF, true, 0xFFFFFFFFFFFFFFFF, data)")
    long xz();

    @Slot(offset = 17, size = 8)
    @Checksum("crc(64, 0x42F0E1EBA9EA3693, 0, false, 0, data)")
    long ecma();
  }

  @Layout(size = 10, order = BIG_ENDIAN, partial = true)
  interface Packet {
    @Slot(offset = 8, size = 2)
    @Unsigned
    @Checksum("internet(0, 10)")
    int sum();
  }

  private static final byte[] DIGITS = "123456789".getBytes(US_ASCII);

  @ParameterizedTest
  @EnumSource(BufferKind.class)
  void digestsOfTheJdkGiveTheirCheckValues(BufferKind kind) throws IOException {
    Checked checked =
        ChecksumAlgorithmsTest_CheckedWriter.wrap(kind.holding(new byte[48]))
            .setData(DIGITS)
            .seal();
    assertThat(checked.crc32()).isEqualTo(0xCBF43926L);
    assertThat(checked.crc32c()).isEqualTo(0xE3069283L);
    assertThat(checked.adler()).isEqualTo(0x091E01DEL);
  }

  @Test
  void tableCrcsGiveTheirCheckValues() {
    Checked checked = ChecksumAlgorithmsTest_CheckedWriter.create().setData(DIGITS).seal();
    assertThat(checked.arc()).isEqualTo(0xBB3D);
    assertThat(checked.modbus()).isEqualTo(0x4B37);
    assertThat(checked.xmodem()).isEqualTo(0x31C3);
    assertThat(checked.ccittFalse()).isEqualTo(0x29B1);
    assertThat(checked.crc8()).isEqualTo(0xF4);
    assertThat(checked.usb()).isEqualTo(0x19);
    assertThat(checked.openPgp()).isEqualTo(0x21CF02);
    assertThat(checked.riello()).isEqualTo(0x63D0);
    assertThat(checked.mmc()).isEqualTo(0x75);
  }

  @Test
  void crcsOf64BitsGiveTheirCheckValues() {
    Wide wide = ChecksumAlgorithmsTest_WideWriter.create().setData(DIGITS).seal();
    assertThat(wide.xz()).isEqualTo(0x995DC9BBDF1939FAL);
    assertThat(wide.ecma()).isEqualTo(0x6C40DF5F0B497347L);
  }

  @Test
  void sumsAreNotCutToTheirWordAndPadAShortLastOne() {
    Checked checked = ChecksumAlgorithmsTest_CheckedWriter.create().setData(DIGITS).seal();
    assertThat(checked.sum8()).isEqualTo(477);
    assertThat(checked.sum16()).isEqualTo(0x3132 + 0x3334 + 0x3536 + 0x3738 + 0x3900);
    assertThat(checked.sum32()).isEqualTo(0x31323334L + 0x35363738L + 0x39000000L);
    assertThat(checked.xor8()).isEqualTo(0x31);
  }

  @Test
  void internetChecksumIsTheComplementOfTheSumInRfc1071() {
    assertThat(
            ChecksumAlgorithmsTest_PacketWriter.wrap(bytes("00 01 F2 03 F4 F5 F6 F7 AA AA"))
                .seal()
                .sum())
        .isEqualTo(0xDDF2 ^ 0xFFFF);
  }
}
