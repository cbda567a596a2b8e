package dev.slotwise.schema.expr;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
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
  private static final List<String> SOUND_IN_A_PART =
      List.of(
          "end ( sacks [ n ] . data ) - start ( ) + fileSize ( ) - lastIndexOf ( 0x50 , 5 )",
          "first ( sacks , it . grain == RYE && has ( it . next ) ) . next . data",
          "rest ( ) - start ( x ) + count ( loft . sacks [ 0 ] . names ) * bits [ 2 ]",
          "it . names [ 0 ] == 'A' || size ( it ) > marks [ it . barn . n ]",
          "index ( ) == 0 ? sum : x [ index ( ) - 1 ] . depth",
          "big ? MILLET : sacks [ 1 ] . grain");
  private static final String STRAYS = " id raw real modeRaw = \" ' 1.5 09 \0 \uD83D";

  @Test
  void changedExpressionIsAcceptedOrRefusedWithAPlace() {
    assertSomeChangesAreAccepted(SOUND, STRAYS, ExpressionFuzzTarget::isAccepted, 20_000);
  }

  @Test
  void changedExpressionOfAPartIsAcceptedOrRefused() {
    assertSomeChangesAreAccepted(
        SOUND_IN_A_PART,
        " this title note grainCode -1",
        ExpressionFuzzTarget::isAcceptedInAPart,
        2_000);
  }

  private static void assertSomeChangesAreAccepted(
      List<String> sound, String strays, Predicate<String> target, int rounds) {
    List<String> all = List.of((String.join(" ", sound) + strays).split(" "));
    SplittableRandom random = new SplittableRandom(1);
    int accepted = 0;
    for (int round = 0; round < rounds; round++) {
      List<String> tokens = new ArrayList<>(List.of(pick(sound, random).split(" ")));
      for (int changes = random.nextInt(1, 3); changes > 0; changes--) {
        int at = random.nextInt(tokens.size());
        switch (random.nextInt(4)) {
          case 0 -> tokens.remove(at);
          case 1 -> tokens.add(at, pick(all, random));
          default -> tokens.set(at, pick(all, random));
        }
      }
      accepted += target.test(String.join(" ", tokens)) ? 1 : 0;
    }

    assertThat(sound.stream().filter(target).toList()).isEqualTo(sound);
    assertThat(accepted)
        .isIn(com.google.common.collect.Range.open(rounds / 100, rounds - rounds / 100));
  }

  private static String pick(List<String> from, SplittableRandom random) {
    return from.get(random.nextInt(from.size()));
  }
}
