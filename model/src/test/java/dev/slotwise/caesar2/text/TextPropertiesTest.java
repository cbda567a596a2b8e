package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.slotwise.caesar2.fixtures.RandomFiles;
import dev.slotwise.caesar2.fixtures.RawFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class TextPropertiesTest {
  private static final String SEED = "1995";

  @Property(seed = SEED)
  void anyFileIsRewrittenUnchanged(@ForAll long seed) throws IOException {
    byte[] bytes = RandomFiles.either(new Random(seed)).bytes();

    assertSameBytes(GameText.parse(bytes).edit().finish().toByteArray(), bytes);
  }

  @Property(seed = SEED)
  void editChangesNoOtherStringAndNoOtherByte(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    RawFile plan = RandomFiles.either(random);
    GameText file = GameText.parse(plan.bytes());
    int block = RandomFiles.oneOf(plan.blocks(), random);
    int index = random.nextInt(plan.strings(block).size());
    String text = "z".repeat(random.nextInt(300));

    GameText edited = file.edit().set(new TextKey(file.kind(), block, index), text).finish();

    assertSameBytes(edited.toByteArray(), plan.withString(block, index, text).bytes());
  }

  @Property(seed = SEED)
  void groupLookUpAgreesWithTheGame(@ForAll long seed) throws IOException {
    byte[] bytes = RandomFiles.text(new Random(seed)).bytes();
    TextFile file = TextFile.parse(bytes);
    for (int group = 1; group < file.blockCount(); group++) {
      for (int index = 0; index < 8; index++) {
        assertThat(file.lookUp(group, index)).isEqualTo(gameFindsInGroup(bytes, group, index));
      }
    }
  }

  @Property(seed = SEED)
  void pageLookUpAgreesWithTheGame(@ForAll long seed) throws IOException {
    byte[] bytes = RandomFiles.help(new Random(seed)).bytes();
    HelpFile file = HelpFile.parse(bytes);
    for (int page = 1; page < file.blockCount(); page++) {
      for (int slot = 0; slot < 2; slot++) {
        assertThat(file.lookUp(page, slot)).isEqualTo(gameFindsOnPage(bytes, page, slot));
      }
    }
  }

  /** The game's three steps as one pattern: counted NULs, skipped bytes, and the string. */
  private static Optional<String> gameFindsInGroup(byte[] bytes, int group, int index)
      throws IOException {
    int offset = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getInt(8 + 4 * group) & 0xFFFFFF;
    String steps =
        "(?s)\\A.{"
            + offset
            + "}(?>.*?(?<![\\x01-\\x1F])\\x00){"
            + index
            + "}[\\x00-\\x1F]*+([^\\x00]*)\\x00";
    return Pattern.compile(steps)
        .matcher(new String(bytes, "IBM437"))
        .results()
        .findFirst()
        .map(match -> match.group(1));
  }

  private static Optional<String> gameFindsOnPage(byte[] bytes, int page, int slot)
      throws IOException {
    int offset = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getInt(8 + 58 * page);
    String[] parts =
        new String(bytes, offset, Math.min(2_000, bytes.length - offset), "IBM437").split("\0", -1);
    return offset != 0 && slot + 1 < parts.length ? Optional.of(parts[slot]) : Optional.empty();
  }
}
