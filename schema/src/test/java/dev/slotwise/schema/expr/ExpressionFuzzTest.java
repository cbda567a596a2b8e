package dev.slotwise.schema.expr;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** A short, seeded run of the target that Jazzer runs for longer. */
class ExpressionFuzzTest {
  private static final List<String> SOUND =
      List.of(
          "n * 2 + ( big >>> 0x3C ) - ~ gold % - heat",
          "crop == WHEAT && name != 'A\\'' || ! ripe",
          "has ( bags ) ? min ( bags , cropCode ) : align ( mode , 0b100 )",
          "cell [ a [ n ] ] [ 1 ] . area << size ( cell [ 0 ] ) / count ( a )",
          "crc ( 16 , 0x8005 , 0xFFFF , true , 0 , 0 , n ) ^ sum16 ( cell [ n ] )",
          "( crops & 1L ) > dos == on | sownRaw <= 9_223_372_036_854_775_807");
  private static final List<String> TOKENS =
      List.of(
          (String.join(" ", SOUND) + " id raw real modeRaw = \" ' 1.5 09 \0 \uD83D").split(" "));

  @Test
  void changedExpressionIsAcceptedOrRefusedWithAPlace() {
    SplittableRandom random = new SplittableRandom(1);
    int accepted = 0;
    for (int round = 0; round < 20_000; round++) {
      List<String> tokens = new ArrayList<>(List.of(pick(SOUND, random).split(" ")));
      for (int changes = random.nextInt(1, 3); changes > 0; changes--) {
        int at = random.nextInt(tokens.size());
        switch (random.nextInt(4)) {
          case 0 -> tokens.remove(at);
          case 1 -> tokens.add(at, pick(TOKENS, random));
          default -> tokens.set(at, pick(TOKENS, random));
        }
      }
      accepted += ExpressionFuzzTarget.isAccepted(String.join(" ", tokens)) ? 1 : 0;
    }

    assertThat(SOUND.stream().filter(ExpressionFuzzTarget::isAccepted).toList()).isEqualTo(SOUND);
    assertThat(accepted).isIn(com.google.common.collect.Range.open(500, 19_500));
  }

  private static String pick(List<String> from, SplittableRandom random) {
    return from.get(random.nextInt(from.size()));
  }
}
