package dev.slotwise.inspect.find;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.io.DraftBytes;
import dev.slotwise.schema.Endian;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The likeliest place and reading come first, and a search is bounded whatever it finds. */
class MatchRankingTest {
  private static String first(Found found) {
    return found.matches().get(0).offset() + " " + found.matches().get(0).reading();
  }

  @Test
  void integerInNoiseComesFirst95TimesIn100() {
    Random random = new Random(14);
    int right = 0;
    for (int round = 0; round < 100; round++) {
      int size = 1 << random.nextInt(3);
      boolean isBig = random.nextBoolean();
      int bound = 1 << (4 + random.nextInt(8 * size - 5));
      List<Integer> numbers = random.ints(0, bound).distinct().limit(3).boxed().toList();
      List<byte[]> contents = new ArrayList<>();
      for (int number : numbers) {
        byte[] four =
            ByteBuffer.allocate(4).putInt(isBig ? number : Integer.reverseBytes(number)).array();
        contents.add(Arrays.copyOfRange(four, isBig ? 4 - size : 0, isBig ? 4 : size));
      }
      Found found =
          Finder.find(
              Planted.inNoise(round, contents), numbers.stream().map(String::valueOf).toList());
      String order = size == 1 ? "byte" : isBig ? "bytes, big-endian" : "bytes, little-endian";
      right += first(found).matches("400 (un)?signed integer of " + size + " " + order) ? 1 : 0;
    }
    assertThat(right).isAtLeast(95);
  }

  @Test
  void otherWidthsAreAlternativesAndNoPlacesOfTheirOwn() {
    Found found =
        Finder.find(Planted.files("fa00000000000000", "2c01000000000000"), List.of("250", "300"));

    assertThat(found.places()).isEqualTo(1);
    assertThat(
            found.matches().get(0).readings().stream()
                .limit(4)
                .map(m -> m.slot().span().size())
                .toList())
        .containsExactly(4, 2, 8, 3)
        .inOrder();
  }

  @Test
  void eightBytesComeFirstBesideAnotherNumberOfEight() {
    List<Bytes> files =
        Planted.files("fa00000000000000 4000000000000000", "2c01000000000000 4000000000000000");

    assertThat(first(Finder.find(files, List.of("250", "300"))))
        .isEqualTo("0 signed integer of 8 bytes, little-endian");
  }

  @Test
  void statedOrderDecidesBetweenReadingsThatBothFit() {
    List<Bytes> files = Planted.files("ff 00 07 00 ff", "ff 00 63 00 ff");
    List<String> values = List.of("7", "99");

    assertThat(first(Finder.find(files, values, Optional.of(Endian.LITTLE_ENDIAN), 1)))
        .isEqualTo("2 unsigned integer of 2 bytes, little-endian");
    assertThat(
            Finder.find(files, values, Optional.of(Endian.BIG_ENDIAN), 1)
                .matches()
                .get(0)
                .reading())
        .doesNotContain("little-endian");
  }

  @Test
  void ofTwoCopiesThePlainerComesFirstAndThenTheEarlier() {
    List<Bytes> files =
        Planted.files(
            "2175 087f ffffffff 0000087f",
            "0587 024b ffffffff 0000024b",
            "9031 2347 ffffffff 00002347");

    Found found = Finder.find(files, List.of("2175", "587", "9031"));

    assertThat(found.matches().stream().map(Match::offset).toList())
        .containsExactly(2L, 8L, 0L)
        .inOrder();
  }

  @Test
  void exactFloatComesBeforeARoundedOne() {
    // 98.61 and 1.52, then 98.6 and 1.5.
    List<Bytes> files = Planted.files("52 38 c5 42 33 33 c5 42", "5c 8f c2 3f 00 00 c0 3f");

    assertThat(
            Finder.find(files, List.of("98.6", "1.5")).matches().stream()
                .map(Match::offset)
                .toList())
        .containsExactly(4L, 0L)
        .inOrder();
  }

  @Test
  void zeroInZerosGivesFewMatchesAndCountsAll() {
    Found found =
        Finder.find(
            List.of(new BufferBytes(ByteBuffer.allocate(100_000))),
            List.of("0"),
            Optional.empty(),
            3);

    assertThat(found.matches().stream().map(Match::offset).toList())
        .containsExactly(0L, 4L, 8L)
        .inOrder();
    assertThat(found.places()).isGreaterThan(99_000);
    assertThat(found.matches().get(0).mayBeChance()).isTrue();
  }

  @Test
  void valueThatLiesAcrossTheEndOfAWindowIsFoundOnce() {
    int offset = (1 << 22) - 2;
    Bytes file = DraftBytes.zeros(offset + 10_000);
    file.write(offset, ByteBuffer.wrap(Planted.bytes("12345678")));

    Found found = Finder.find(List.of(file), List.of("0x12345678"));

    assertThat(found.places()).isEqualTo(1);
    assertThat(first(found)).isEqualTo(offset + " signed integer of 4 bytes, big-endian");
  }

  @Test
  void onlyTheLengthOfTheShortestFileIsSearched() {
    List<String> values = List.of("0x1234", "0x5678");

    assertThat(Finder.find(Planted.files("1234", "5678 ff"), values).places()).isEqualTo(1);
    assertThat(Finder.find(Planted.files("ffff 1234", "ffff"), values).places()).isEqualTo(0);
    assertThat(Finder.find(Planted.files("1234", ""), values).places()).isEqualTo(0);
  }

  @Test
  void extremeNumbersAndTimesAreSimplyNotFound() {
    for (String value :
        List.of(
            "1e999",
            "-1e-999",
            "9".repeat(256),
            "3.4028235e38",
            "0002-01-01",
            "9999-12-31T23:59:59.999999999Z")) {
      assertThat(Finder.find(Planted.files("a1b2c3d4e5f6a7b8"), List.of(value)).places())
          .isEqualTo(0);
    }
  }

  @Test
  void searchWithoutSenseIsRefused() {
    List<Bytes> one = Planted.files("00");

    assertThat(assertThrows(InspectException.class, () -> Finder.find(one, List.of("1", "2"))))
        .hasMessageThat()
        .endsWith("has 1 file and 2 values");
    assertThat(assertThrows(InspectException.class, () -> Finder.find(one, List.of(""))))
        .hasMessageThat()
        .startsWith("every value is empty");
    assertThat(
            assertThrows(InspectException.class, () -> Finder.find(one, List.of("x".repeat(257)))))
        .hasMessageThat()
        .endsWith("has 257 characters; the limit is 256");
  }
}
