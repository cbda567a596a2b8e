package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;

import java.nio.ByteOrder;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The oracle's own sums give the values that are published for them. */
class DigestTest {
  private static final int[] CHECK = "123456789".chars().toArray();

  @Test
  void crcsGiveTheCheckValuesOfTheCatalogue() {
    assertThat(of(Digest.CRC32, CHECK)).isEqualTo(0xCBF43926L);
    assertThat(of(Digest.CRC32C, CHECK)).isEqualTo(0xE3069283L);
    // CRC-3/GSM, CRC-5/USB, CRC-16/MODBUS, CRC-16/RIELLO, CRC-24/OPENPGP and CRC-64/XZ.
    assertThat(new Digest.Crc(3, 0x3, 0, false, 0x7).of(CHECK)).isEqualTo(0x4);
    assertThat(new Digest.Crc(5, 0x05, 0x1F, true, 0x1F).of(CHECK)).isEqualTo(0x19);
    assertThat(new Digest.Crc(16, 0x8005, 0xFFFF, true, 0).of(CHECK)).isEqualTo(0x4B37);
    assertThat(new Digest.Crc(16, 0x1021, 0xB2AA, true, 0).of(CHECK)).isEqualTo(0x63D0);
    assertThat(new Digest.Crc(24, 0x864CFB, 0xB704CE, false, 0).of(CHECK)).isEqualTo(0x21CF02);
    assertThat(new Digest.Crc(64, 0x42F0E1EBA9EA3693L, -1, true, -1).of(CHECK))
        .isEqualTo(0x995DC9BBDF1939FAL);
  }

  @Test
  void adlerGivesItsCheckValue() {
    assertThat(of(Digest.ADLER32, CHECK)).isEqualTo(0x091E01DE);
  }

  @Test
  void internetGivesTheComplementOfTheSumInRfc1071() {
    assertThat(of(Digest.INTERNET, 0x00, 0x01, 0xF2, 0x03, 0xF4, 0xF5, 0xF6, 0xF7))
        .isEqualTo(0xFFFF - 0xDDF2);
  }

  private static long of(Digest digest, int... bytes) {
    return digest.of(bytes, ByteOrder.LITTLE_ENDIAN, Optional.empty());
  }
}
