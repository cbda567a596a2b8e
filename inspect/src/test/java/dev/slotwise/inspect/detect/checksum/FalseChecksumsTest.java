package dev.slotwise.inspect.detect.checksum;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.inspect.detect.checksum.Drawn.noise;
import static dev.slotwise.inspect.detect.checksum.Drawn.sum;
import static dev.slotwise.inspect.detect.checksum.Drawn.zeros;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FalseChecksumsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 24})
  void randomSamplesHaveNone(int count) {
    for (int size : new int[] {0, 1, 2, 7, 64, 500}) {
      assertThat(noise(count, size, (row, r) -> {}).found()).isEmpty();
    }
  }

  @Test
  void chanceGivesNoMoreClaimsThanTheEvidenceAllows() {
    long runsWithAClaim =
        IntStream.range(0, 160)
            .mapToObj(run -> noise(320, 12, (row, r) -> {}).rows().subList(2 * run, 2 * run + 2))
            .filter(rows -> !new Drawn(rows).guesses(3).isEmpty())
            .count();
    assertThat(runsWithAClaim).isAtMost(160 / 8);
  }

  @Test
  void noSamplesOrOnlyZerosHaveNone() {
    assertThat(new Drawn(List.of()).found()).isEmpty();
    assertThat(zeros(3, 64, (row, r) -> {}).found()).isEmpty();
    assertThat(zeros(1, 600, (row, r) -> row.put(0, (byte) 1)).found()).isEmpty();
    assertThat(zeros(1, 600, (row, r) -> Arrays.fill(row.array(), 8, 600, (byte) -1)).found())
        .isEmpty();
  }

  @Test
  void aCopyOrComplementOfAFieldIsNone() {
    Drawn drawn =
        zeros(
            24,
            400,
            (row, random) -> {
              int number = random.nextInt();
              row.putInt(0, number).putInt(4, number).putInt(8, ~number);
              row.putInt(12, Integer.reverseBytes(number)).putInt(254, number);
            });
    assertThat(drawn.found()).isEmpty();
  }

  @Test
  void aMirroredBlockIsNone() {
    assertThat(noise(24, 256, (row, r) -> row.put(128, row.array(), 0, 128)).found()).isEmpty();
  }

  @Test
  void countersThatMoveTogetherAreNone() {
    AtomicInteger clock = new AtomicInteger();
    Drawn drawn =
        zeros(
            1000,
            300,
            (row, r) -> {
              int tick = clock.incrementAndGet();
              row.putInt(0, tick).putInt(4, 2 * tick + 5).putInt(8, 3 * tick).putInt(12, 16 * tick);
            });
    assertThat(drawn.found()).isEmpty();
  }

  @Test
  void anEndThatIsAStartPlusASizeIsNone() {
    Drawn drawn =
        zeros(
            24,
            12,
            (row, random) -> {
              row.putInt(0, random.nextInt(9000)).putInt(4, random.nextInt(9000));
              row.putInt(8, row.getInt(0) + row.getInt(4));
            });
    assertThat(drawn.found()).isEmpty();
  }

  @Test
  void aShuffledListIsNone() {
    Drawn drawn =
        zeros(
            24,
            20,
            (row, random) -> {
              List<Integer> numbers = new ArrayList<>(IntStream.range(0, 20).boxed().toList());
              Collections.shuffle(numbers, random);
              numbers.forEach(number -> row.put(numbers.indexOf(number), number.byteValue()));
            });
    assertThat(drawn.found()).isEmpty();
  }

  @Test
  void nearCopiesAreNoFurtherEvidence() {
    List<ByteBuffer> two = noise(2, 64, (row, r) -> row.put(31, (byte) sum(row, 0, 31))).rows();
    Drawn copies = noise(24, 64, (row, random) -> row.put(0, two.get(random.nextInt(2)), 0, 32));
    assertThat(copies.found()).isEmpty();
  }

  @Test
  void aSumThatIsWrongInOneOfManySamplesIsNone() {
    Drawn drawn = noise(200, 32, (row, r) -> row.putShort(30, (short) sum(row, 0, 30)));
    drawn.rows().get(150).putShort(30, (short) 1);
    assertThat(drawn.found()).isEmpty();
  }
}
