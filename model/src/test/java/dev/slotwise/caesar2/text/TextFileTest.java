package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;

import dev.slotwise.caesar2.fixtures.Edition;
import dev.slotwise.caesar2.fixtures.RawFile;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
  private static final String EXAMPLE =
      "5465787466696C65"
          + "0000000018000000"
          + "2000000020000000"
          + "41766500004F7800"
          + "436166820000";

  @Test
  void workedExampleGivesTheStatedStrings() throws IOException {
    TextFile file = TextFile.parse(HexFormat.of().parseHex(EXAMPLE));

    assertThat(file.strings(1)).containsExactly("Ave", "", "Ox").inOrder();
    assertThat(file.strings(2)).containsExactly("Café", "").inOrder();
    assertThat(file.strings(3)).containsExactly("Café", "").inOrder();
    assertThat(file.owners()).containsExactly(1, 2).inOrder();
    assertThat(file.lookUp(1, 1)).hasValue("Ox");
    assertThat(file.lookUp(1, 2)).hasValue("Ox");
    assertThat(file.lookUp(1, 3)).hasValue("Café");
    assertThat(file.lookUp(3, 0)).hasValue("Café");
    assertThat(file.lookUp(2, 1)).isEmpty();
  }

  @Test
  void fixturesAreLaidDownAsTheWorkedExampleIs() {
    RawFile plan = RawFile.text(4).with(1, "Ave", "", "Ox").with(2, "Caf\202", "").alias(3, 2);

    assertSameBytes(plan.bytes(), HexFormat.of().parseHex(EXAMPLE));
  }

  @ParameterizedTest
  @CsvSource({
    "LATE_ENGLISH,1315",
    "LATE_GERMAN,1314",
    "EARLY_ENGLISH,1293",
    "EARLY_GERMAN,1292",
    "EARLY_FRENCH,1298"
  })
  void editionHasItsPublishedCounts(Edition edition, int total) throws IOException {
    TextFile file = TextFile.parse(edition.file().bytes());

    assertThat(file.blockCount()).isEqualTo(147);
    assertThat(file.isEarlyLayout()).isEqualTo(edition.isEarly());
    assertThat(file.owners().stream().mapToInt(group -> file.strings(group).size()).sum())
        .isEqualTo(total);
    for (int group = 1; group < 147; group++) {
      assertWithMessage("group %s", group)
          .that(file.strings(group))
          .hasSize(edition.stringsIn(group));
    }
    assertThat(file.ownerOf(0x76)).isEqualTo(edition.isEarly() ? 0x77 : 0x74);
    assertThat(file.ownerOf(0x78)).isEqualTo(0x77);
  }

  @Test
  void stringEndingInAControlByteShiftsLaterIndices() throws IOException {
    TextFile file = TextFile.parse(RawFile.text(2).with(1, "a\1", "b", "\2c").bytes());

    assertThat(file.lookUp(1, 1)).hasValue("c");
    assertThat(file.stored(TextKey.group(1, 1))).hasValue("b");
  }

  @Test
  void keysOutsideTheFileFindNothing() throws IOException {
    TextFile file = TextFile.parse(HexFormat.of().parseHex(EXAMPLE));

    for (TextKey key :
        List.of(
            TextKey.group(0, 0),
            TextKey.group(4, 0),
            TextKey.group(-1, 0),
            TextKey.group(1, -1),
            TextKey.group(1, Integer.MAX_VALUE),
            TextKey.page(1, 0))) {
      assertWithMessage("%s", key).that(file.lookUp(key)).isEmpty();
      assertWithMessage("%s", key).that(file.stored(key)).isEmpty();
    }
  }

  @Test
  void textPastTheGamesBufferIsStoredButNotShown() throws IOException {
    TextFile file = TextFile.parse(RawFile.text(2).with(1, "x".repeat(39_981), "a", "b").bytes());

    assertThat(file.lookUp(1, 1)).hasValue("a");
    assertThat(file.lookUp(1, 2)).isEmpty();
    assertThat(file.stored(TextKey.group(1, 2))).hasValue("b");
  }

  @Test
  void fourthByteOfAnOffsetIsIgnoredAndSurvivesAnEdit() throws IOException {
    byte[] bytes = RawFile.text(3).with(1, "a").with(2, "b").bytes();
    byte[] wanted = RawFile.text(3).with(1, "longer").with(2, "b").bytes();
    bytes[19] = 0x55;
    wanted[19] = 0x55;

    assertSameBytes(
        TextFile.parse(bytes).edit().set(TextKey.group(1, 0), "longer").finish().toByteArray(),
        wanted);
  }
}
