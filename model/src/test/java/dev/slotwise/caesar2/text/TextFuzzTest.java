package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.slotwise.caesar2.fixtures.Mutations;
import dev.slotwise.caesar2.fixtures.RandomFiles;
import dev.slotwise.caesar2.fixtures.Specimen;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damaged files are refused with a position, or else are kept whole and can be checked. */
class TextFuzzTest {
  private static final List<String> TOKENS =
      List.of("\0", "\0\0\0\0", "\377\377\377\377", "\377\377\377\177", "\1", "\222", "$$", "#");

  private enum Outcome {
    REFUSED,
    SOUND,
    CORRECTED,
    LEFT_TO_A_PERSON,
    CORRECTION_REFUSED
  }

  @Test
  void onlyOurOwnExceptionsComeOfDamagedFiles() {
    List<byte[]> specimens = Stream.of(Specimen.values()).map(Specimen::bytes).toList();
    Map<Outcome, Integer> counts = new TreeMap<>();
    Random random = new Random(1995);
    for (int round = 0; round < Mutations.ROUNDS; round++) {
      byte[] original =
          round % 10 == 0
              ? RandomFiles.oneOf(specimens, random)
              : RandomFiles.either(random).bytes();
      byte[] damaged = Mutations.of(original, TOKENS, random);
      counts.merge(assertDoesNotThrow(() -> outcomeOf(damaged), "round " + round), 1, Integer::sum);
    }
    System.out.println("Damaged game files: " + counts);
    assertThat(counts.keySet()).containsAtLeast(Outcome.REFUSED, Outcome.SOUND, Outcome.CORRECTED);
  }

  private static Outcome outcomeOf(byte[] bytes) {
    GameText file;
    try {
      file = GameText.parse(bytes);
    } catch (TextFormatException refused) {
      assertThat(refused).hasMessageThat().startsWith("at byte ");
      return Outcome.REFUSED;
    }
    assertSameBytes(file.edit().finish().toByteArray(), bytes);
    for (int block : file.owners()) {
      TextKey key = new TextKey(file.kind(), block, 1);
      assertThat(file.drawn(key).orElse("")).doesNotContain("\0");
    }
    return Defects.find(file).isEmpty() ? Outcome.SOUND : outcomeOfCorrecting(file);
  }

  private static Outcome outcomeOfCorrecting(GameText file) {
    Corrected corrected;
    try {
      corrected = Corrected.fully(file);
    } catch (IllegalArgumentException refused) {
      assertThat(refused)
          .hasMessageThat()
          .containsMatch("^\\S+: the (correction expects|page would)");
      return Outcome.CORRECTION_REFUSED;
    }
    boolean changed = !Arrays.equals(corrected.file().toByteArray(), file.toByteArray());
    assertWithMessage("has reasons").that(!corrected.reasons().isEmpty()).isEqualTo(changed);
    return changed ? Outcome.CORRECTED : Outcome.LEFT_TO_A_PERSON;
  }
}
