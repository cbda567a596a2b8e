package dev.slotwise.inspect.detect.checksum;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.inspect.detect.checksum.Drawn.digest;
import static dev.slotwise.inspect.detect.checksum.Drawn.noise;
import static dev.slotwise.inspect.detect.checksum.Drawn.sum;
import static dev.slotwise.inspect.detect.checksum.Drawn.zeros;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.Crc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundChecksumsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1; 0; sum8(7, 0x5A)",
        "-1; 0; -sum8(7, 0x5A)",
        "-1; -1; ~sum8(7, 0x5A)",
        "1; 52; sum8(7, 0x5A) + 0x34",
        "1; -25; sum8(7, 0x5A) - 0x19",
        "-1; 165; 0xA5 - sum8(7, 0x5A)"
      })
  void aSumOfBytesHasItsSignAndConstant(int sign, int constant, String expression) {
    Drawn drawn =
        noise(12, 200, (row, r) -> row.put(90, (byte) (sign * sum(row, 7, 90) + constant)));
    assertThat(drawn.found()).containsExactly("90: " + expression);
  }

  @Test
  void aSumOfBytesIsAsWideAsItIsStored() {
    assertThat(noise(12, 99, (row, r) -> row.putShort(61, (short) sum(row, 3, 61))).found())
        .containsExactly("61..62: sum8(3, 0x3D)");
    assertThat(noise(12, 99, (row, r) -> row.putInt(60, sum(row, 3, 60))).found())
        .containsExactly("60..63: sum8(3, 0x3C)");
    assertThat(
            noise(12, 999, (row, r) -> row.order(LITTLE_ENDIAN).putInt(0, sum(row, 4, 999)))
                .found())
        .containsExactly("0..3 little: sum8(4, 0x3E7)");
  }

  @Test
  void aSumOfWordsStatesTheirOrder() {
    Drawn little = noise(8, 64, (row, r) -> sealWords(row.order(LITTLE_ENDIAN), 62));
    assertThat(little.found()).containsExactly("62..63 little: 0x1234 - sum16(0, 0x3E)");
    Drawn big =
        noise(8, 64, (row, r) -> row.putInt(13, row.getInt(1) + row.getInt(5) + row.getInt(9)));
    assertThat(big.found()).containsExactly("13..16: sum32(1, 0xD)");
  }

  @Test
  void anExclusiveOrIsTakenToLieAtTheEnd() {
    Drawn drawn =
        noise(
            12,
            40,
            (row, r) -> {
              row.put(30, (byte) 0);
              for (int at = 5; at < 30; at++) {
                row.put(30, (byte) (row.get(30) ^ row.get(at)));
              }
            });
    assertThat(drawn.found()).containsExactly("30: xor8(5, 0x1E)");
  }

  @Test
  void anInternetChecksumInAHeaderIsTheWordThatLooksRandom() {
    Drawn drawn =
        zeros(
            30,
            20,
            (row, random) -> {
              row.put(0, (byte) 0x45).putShort(2, (short) (40 + random.nextInt(200)));
              row.put(8, (byte) (60 + random.nextInt(5))).put(9, (byte) 6);
              row.putInt(12, 0xC0A80001).putInt(16, 0xC0A80002 + random.nextInt(3));
              int sum = 0;
              for (int at = 0; at < 20; at += 2) {
                sum += row.getChar(at);
              }
              row.putShort(10, (short) ~(sum % 0xFFFF));
            });
    assertThat(drawn.found()).containsExactly("10..11: internet(0, 0x14)");
  }

  @Test
  void theChecksumsOfTheJdkAreFoundSideBySide() {
    Drawn drawn =
        noise(
            4,
            400,
            (row, r) -> {
              row.putInt(100, digest(new CRC32(), row, 9, 100));
              row.putInt(200, digest(new Adler32(), row, 111, 200));
              row.order(LITTLE_ENDIAN).putInt(301, digest(new CRC32C(), row, 210, 301));
            });
    assertThat(drawn.found())
        .containsExactly(
            "100..103: crc32(9, 0x64)",
            "200..203: adler32(0x6F, 0xC8)",
            "301..304 little: crc32c(0xD2, 0x12D)");
  }

  /** The parameters and check values are those of the CRC RevEng catalogue. */
  @ParameterizedTest
  @CsvSource({
    "32, 0x4C11DB7, 0xFFFFFFFF, false, 0xFFFFFFFF, 0xFC891918",
    "32, 0x4C11DB7, 0xFFFFFFFF, false, 0, 0x0376E6E7",
    "16, 0x1021, 0xFFFF, false, 0, 0x29B1",
    "16, 0x1021, 0, false, 0, 0x31C3",
    "16, 0x1021, 0x1D0F, false, 0, 0xE5CC",
    "16, 0x1021, 0, true, 0, 0x2189",
    "16, 0x1021, 0xFFFF, true, 0xFFFF, 0x906E",
    "16, 0x8005, 0, true, 0, 0xBB3D",
    "16, 0x8005, 0xFFFF, true, 0, 0x4B37",
    "8, 7, 0, false, 0, 0xF4",
    "8, 0x31, 0, true, 0, 0xA1",
    "8, 0x1D, 0xFF, false, 0xFF, 0x4B"
  })
  void aCatalogueCrcGetsItsParametersAndItsConstantFirstBytes(
      int width, String polynomial, String initial, boolean reflected, String xor, String check) {
    Crc crc =
        new Crc(width, Long.decode(polynomial), Long.decode(initial), reflected, Long.decode(xor));
    assertThat(bitByBit(crc, "123456789".getBytes(US_ASCII))).isEqualTo(Long.decode(check));
    int size = width / 8;
    Drawn drawn =
        noise(
            12,
            40,
            (row, r) -> {
              row.put(0, "MAGIC!".getBytes(US_ASCII));
              long value = bitByBit(crc, Arrays.copyOfRange(row.array(), 3, 32));
              row.put(32, ByteBuffer.allocate(8).putLong(value), 8 - size, size);
            });
    assertThat(drawn.found())
        .containsExactly(
            "%s: crc(%s, %s, %s, %s, %s, 3, 0x20)"
                .formatted(new Span(32, size), width, polynomial, initial, reflected, xor));
  }

  @Test
  void aCrcMayCoverItselfAsZerosOrBytesElsewhere() {
    Drawn drawn =
        zeros(
            5,
            4096,
            (row, random) -> {
              row.putInt(100, random.nextInt()).put(512, "A HEADER".getBytes(US_ASCII));
              row.putLong(540, random.nextLong()).putLong(1040, random.nextLong());
              row.putInt(600, digest(new CRC32(), row, 1024, 3072));
              row.putInt(528, digest(new CRC32(), row, 512, 610));
            });
    assertThat(drawn.found())
        .containsExactly("528..531: crc32(0x200, 0x262)", "600..603: crc32(0x400, 0xC00)");
  }

  @Test
  void aCrcMayComeBeforeItsBytesAndHaveAConstantOfItsOwn() {
    Drawn drawn =
        noise(5, 3000, (row, r) -> row.putInt(0, digest(new CRC32(), row, 4, 2501) ^ 0xBEEF));
    assertThat(drawn.found()).containsExactly("0..3: crc32(4, 0x9C5) ^ 0xBEEF");
  }

  @Test
  void octalDigitsMayCountThemselvesAsSpaces() {
    Drawn drawn =
        zeros(
            10,
            4096,
            (row, random) -> {
              row.put(0, Long.toString(random.nextLong(), 36).getBytes(US_ASCII));
              row.put(148, "        0".getBytes(US_ASCII)).put(300, (byte) random.nextInt());
              row.put(148, "%06o\0".formatted(sum(row, 0, 512)).getBytes(US_ASCII));
            });
    assertThat(drawn.found()).containsExactly("148..155: sum8(0, 0x200) + 0x100");
  }

  @Test
  void aRangeStartsWhereTheConstantIsAUsualOneAndTheEvidenceSaysWhatIsOpen() {
    Drawn drawn =
        noise(
            8,
            400,
            (row, r) -> {
              Arrays.fill(row.array(), 50, 211, (byte) 0x11);
              row.put(399, (byte) ~sum(row, 200, 399));
            });
    assertThat(drawn.found()).containsExactly("399: ~sum8(0xC8, 0x18F)");
    assertThat(drawn.guesses(Drawn.LEAST_BITS).get(0).evidence())
        .contains("may start anywhere from 0x32 to 0xD3");
  }

  @Test
  void recordsOfZerosAreExempt() {
    List<ByteBuffer> rows = new ArrayList<>(zeros(20, 32, (row, r) -> {}).rows());
    rows.addAll(noise(4, 32, (row, r) -> sealWords(row.order(BIG_ENDIAN), 30)).rows());
    assertThat(new Drawn(rows).found())
        .containsExactly("30..31: 0x1234 - sum16(0, 0x1E) when checksum30 != 0");
  }

  @Test
  void aFieldThatVariesInOneOfManyRecordsIsCovered() {
    Drawn drawn =
        zeros(2000, 16, (row, random) -> row.putInt(8, random.nextInt()).put(0, (byte) 9));
    drawn.rows().get(1234).put(0, (byte) 77);
    drawn.rows().forEach(row -> row.put(15, (byte) sum(row, 0, 15)));
    assertThat(drawn.found()).containsExactly("15: sum8(0, 0xF)");
  }

  @Test
  void oneSampleShowsACrcOf32Bits() {
    Drawn drawn = noise(1, 5000, (row, r) -> row.putInt(4996, digest(new CRC32(), row, 0, 4996)));
    assertThat(drawn.found()).containsExactly("4996..4999: crc32(0, 0x1384)");
  }

  @Test
  void twoSamplesShowASumWithLittleEvidence() {
    Drawn drawn = noise(2, 32, (row, r) -> row.putShort(30, (short) -sum(row, 0, 30)));
    assertThat(drawn.guesses(4).stream().map(Drawn::describe))
        .containsExactly("30..31: -sum8(0, 0x1E)");
    assertThat(drawn.found()).isEmpty();
  }

  @Test
  void samplesOfDifferentLengthsAreCoveredToTheirEnds() {
    Random random = new Random(1);
    List<ByteBuffer> rows = new ArrayList<>();
    for (int size = 50; size < 900; size += 101) {
      ByteBuffer row = ByteBuffer.allocate(size);
      random.nextBytes(row.array());
      row.putInt(4, digest(new CRC32(), row, 8, size));
      rows.add(row.putShort(0, (short) sum(row, 2, size)));
    }
    List<Span> gaps = List.of(new Span(0, 50));
    List<Guess> guesses =
        ChecksumDetector.find(Samples.of(rows), gaps, Optional.of("fileSize()"), 16);
    assertThat(guesses.stream().map(Drawn::describe))
        .containsExactly("4..7: crc32(8, fileSize())", "0..1: sum8(2, fileSize())")
        .inOrder();
    assertThat(ChecksumDetector.find(Samples.of(rows), gaps, Optional.empty(), 16)).isEmpty();
  }

  @Test
  void aChecksumLiesInAGapButMayCoverAnything() {
    Samples samples =
        Samples.of(
            noise(4, 64, (row, r) -> row.putInt(60, digest(new CRC32(), row, 0, 60))).rows());
    assertThat(ChecksumDetector.find(samples, List.of(new Span(60, 4)), Optional.empty(), 16))
        .hasSize(1);
    assertThat(ChecksumDetector.find(samples, List.of(new Span(0, 63)), Optional.empty(), 16))
        .isEmpty();
  }

  @Test
  void blocksThatEachAddUpToZeroGiveOneChecksumEach() {
    Drawn drawn =
        noise(
            12,
            48,
            (row, r) -> {
              for (int start = 0; start < 48; start += 16) {
                row.put(start + 15, (byte) -sum(row, start, start + 15));
              }
            });
    assertThat(drawn.found())
        .containsExactly("15: -sum8(0, 0xF)", "31: -sum8(0x10, 0x1F)", "47: -sum8(0x20, 0x2F)");
  }

  @Test
  void longRunsOfSuchBlocksDoNotHideTheBlocks() {
    Drawn drawn =
        noise(
            12,
            16_000,
            (row, r) -> {
              for (int start = 0; start < 16_000; start += 16) {
                row.put(start + 15, (byte) -sum(row, start, start + 15));
              }
            });
    assertThat(drawn.guesses(Drawn.LEAST_BITS).stream().map(guess -> guess.slot().span()))
        .containsExactlyElementsIn(
            IntStream.range(0, 1000).mapToObj(block -> new Span(16 * block + 15, 1)).toList());
  }

  private static void sealWords(ByteBuffer row, int end) {
    int left = 0x1234;
    for (int at = 0; at < end; at += 2) {
      left -= row.getShort(at);
    }
    row.putShort(end, (short) left);
  }

  private static long bitByBit(Crc crc, byte[] bytes) {
    long register = crc.initial();
    for (byte next : bytes) {
      for (int bit = 0; bit < 8; bit++) {
        long entering = next >> (crc.reflected() ? bit : 7 - bit);
        long leaving = register >> (crc.width() - 1);
        register = (register << 1) ^ (((entering ^ leaving) & 1) * crc.polynomial());
      }
    }
    long top = register << -crc.width();
    return (crc.reflected() ? Long.reverse(top) : top >>> -crc.width()) ^ crc.finalXor();
  }
}
