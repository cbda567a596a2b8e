package dev.slotwise.inspect.detect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SelectionTest {
  private static Claim claim(
      int offset, int size, Optional<Endian> order, double weight, double bits) {
    return new Claim(
        new Span(offset, size), order, weight, bits, any -> fail("a selection needs no guess"));
  }

  @Test
  void picksWhatTryingEverySubsetPicks() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<Claim> claims =
          random
              .ints(10, 0, 20)
              .sorted()
              .mapToObj(
                  offset ->
                      claim(
                          offset,
                          1 + random.nextInt(6),
                          Optional.empty(),
                          random.nextDouble() * 10 - 2,
                          1))
              .toList();
      Selection selection = new Selection(Endian.BIG_ENDIAN, 0, 0);
      claims.forEach(selection::offer);

      List<Claim> best =
          IntStream.range(0, 1 << 10)
              .mapToObj(
                  subset ->
                      IntStream.range(0, 10)
                          .filter(i -> (subset >> i & 1) != 0)
                          .mapToObj(claims::get)
                          .toList())
              .filter(
                  subset ->
                      IntStream.range(1, subset.size())
                          .allMatch(
                              i -> subset.get(i - 1).span().end() <= subset.get(i).span().offset()))
              .max(
                  Comparator.comparingDouble(
                      subset -> subset.stream().mapToDouble(Claim::weight).sum()))
              .orElseThrow();
      assertThat(selection.claims()).isEqualTo(best);
    }
  }

  @Test
  void otherOrderCostsAndAClaimWithoutEvidenceOnlyBlocks() {
    Claim big = claim(0, 4, Optional.of(Endian.BIG_ENDIAN), 10, 30);
    Selection selection = new Selection(Endian.BIG_ENDIAN, 5, 20);

    List.of(
            claim(0, 4, Optional.of(Endian.LITTLE_ENDIAN), 14, 30),
            big,
            claim(4, 2, Optional.empty(), 9, 19),
            claim(5, 1, Optional.empty(), 8, 30))
        .forEach(selection::offer);

    assertThat(selection.claims()).containsExactly(big);
  }
}
