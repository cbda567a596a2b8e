package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.translation.Translations.build;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.export;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.slotwise.caesar2.fixtures.Mutations;
import dev.slotwise.caesar2.fixtures.RandomFiles;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.po.PoFormatException;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A damaged PO file is refused with a line or a key, or else builds a file that comes back. */
class PoFuzzTest {
  private static final List<String> TOKENS =
      List.of(
          "\"",
          "\\",
          "\n",
          "\r",
          "@1",
          "@2",
          "1",
          "2",
          "9",
          "\\0",
          "\\303",
          "\314\201",
          "\360\237\230\200",
          "\n#, fuzzy\n",
          "\n#~ ",
          "\nmsgid \"",
          "\nmsgstr[0] ",
          entry("help/2/0", "@1"),
          entry("help/1/1", "@3"),
          entry("help/3/2", "x"),
          entry("0x2/0", "x"));

  private static final List<String> TEXTS =
      List.of(
          "", " ", "Ox", "\\n", "a\\t", "\u2400", "\uFF201", "#1a#".repeat(21), "x".repeat(1_998));

  private enum Outcome {
    UNREADABLE,
    REFUSED,
    BUILT
  }

  @Test
  void onlyOurOwnExceptionsComeOfDamagedFiles() throws IOException {
    Map<Outcome, Integer> counts = new TreeMap<>();
    Random random = new Random(1996);
    for (int round = 0; round < Mutations.ROUNDS; round++) {
      RawFile plan = RandomFiles.either(random);
      GameText file = parse(plan);
      String po =
          random.nextBoolean() ? PoExport.of(file).toText() : export(file, parse(plan.reworded()));
      // Damage to bytes seldom gets past the reader, so every other file is wrong in meaning only.
      byte[] damaged =
          round % 2 == 0
              ? Mutations.of(po.getBytes(UTF_8), TOKENS, random)
              : oddEntries(file.kind(), random).getBytes(UTF_8);
      GameText base = random.nextBoolean() ? file : parse(RandomFiles.either(random));
      boolean allowUndrawable = random.nextBoolean();
      counts.merge(
          assertDoesNotThrow(() -> outcomeOf(damaged, base, allowUndrawable), "round " + round),
          1,
          Integer::sum);
    }
    System.out.println("Damaged PO files: " + counts);
    assertThat(counts.keySet()).containsExactlyElementsIn(Outcome.values());
  }

  private static String oddEntries(TextKey.Kind kind, Random random) {
    StringBuilder po = new StringBuilder();
    for (int count = 1 + random.nextInt(5); count > 0; count--) {
      TextKey key = new TextKey(kind, random.nextInt(8), random.nextInt(4));
      String text =
          random.nextBoolean() ? "@" + random.nextInt(8) : RandomFiles.oneOf(TEXTS, random);
      po.append(entry(key.toString(), text));
    }
    return po.toString();
  }

  private static Outcome outcomeOf(byte[] po, GameText base, boolean allowUndrawable)
      throws IOException {
    GameText built;
    try {
      built = PoBuild.allowingIds(PoReader.parse(po), base, allowUndrawable).file();
    } catch (PoFormatException unreadable) {
      assertThat(unreadable).hasMessageThat().containsMatch("^line [1-9]\\d*: ");
      return Outcome.UNREADABLE;
    } catch (IllegalArgumentException refused) {
      for (String line : refused.getMessage().lines().toList()) {
        assertThat(line).containsMatch("^((0x\\w+|help/\\d+)/\\d+: |the PO file has no entry)");
      }
      return Outcome.REFUSED;
    }
    assertThat(built.blockCount()).isEqualTo(base.blockCount());
    assertSameBytes(build(export(built, base), built).file().toByteArray(), built.toByteArray());
    return Outcome.BUILT;
  }
}
