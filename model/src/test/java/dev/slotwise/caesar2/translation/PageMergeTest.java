package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;
import static dev.slotwise.caesar2.translation.Translations.build;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.parse;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageMergeTest {
  @Test
  void textInThePlaceOfAReferenceGivesThePageItsOwn() throws IOException {
    String po = entry("help/1/1", "new") + entry("help/2/0", "Own");
    RawFile wanted =
        RawFile.help(6)
            .with(1, "A", "new", " ")
            .with(3, "C", "d")
            .with(4, "Lone")
            .with(2, "Own", "b");

    assertSameBytes(buildOverBase(po).file().toByteArray(), wanted.bytes());
  }

  @Test
  void chainOfReferencesIsFollowedToItsText() throws IOException {
    GameText file =
        buildOverBase(entry("help/3/0", "@4") + entry("help/4/0", "@5") + entry("help/5/0", "@2"))
            .file();

    assertThat(file.owners()).containsExactly(1);
    assertThat(file.strings(3)).containsExactly("A", "b", " ").inOrder();
  }

  @Test
  void ownerAndSharerMayChangePlaces() throws IOException {
    GameText file = buildOverBase(entry("help/1/0", "@2") + entry("help/2/0", "New")).file();

    assertThat(file.lookUp(TextKey.page(1, 0))).hasValue("New");
    assertThat(file.ownerOf(2)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@1|help/3/0|x|help/1/0: its references to other pages go round in a circle",
        "@3|help/3/0|@1|help/1/0: its references to other pages go round in a circle",
        "@3|help/1/1|x|help/1/0: the page mixes text and references",
        "@3|help/1/1|@4|help/1/0: the page mixes text and references",
        "@5|help/3/0|x|help/1/0: page 5 has no text to share",
        "@999999999|help/3/0|x|help/1/0: page 999999999 has no text to share"
      })
  void referenceThatLeadsNowhereIsRefused(String title, String key, String text, String message) {
    assertThat(refusalOf(() -> buildOverBase(entry("help/1/0", title) + entry(key, text))))
        .startsWith(message);
  }

  @Test
  void titleOrBodyThatTheBaseLacksIsAddedAndReported() throws IOException {
    PoBuild build = buildOverBase(entry("help/4/1", "one\\ntwo") + entry("help/5/0", "Spare"));

    assertSameBytes(
        build.file().toByteArray(), base().with(4, "Lone", "one$two").with(5, "Spare", "").bytes());
    assertThat(build.notices())
        .containsExactly(
            "help/4/1: added; the base has no text there",
            "help/5/0: added; the base has no text there");
  }

  @ParameterizedTest
  @ValueSource(strings = {"help/0/0", "help/6/0", "help/2/2", "help/3/2", "help/5/2"})
  void entryThatIsLeftOutIsReportedAndChangesNothing(String key) throws IOException {
    PoBuild build = buildOverBase(entry(key, "x"));

    assertSameBytes(build.file().toByteArray(), base().bytes());
    assertThat(String.join("\n", build.notices())).matches(key + ": left out; .*");
  }

  @Test
  void limitsOfAPageNameTheString() {
    String po =
        entry("help/1/1", "x".repeat(1_998))
            + entry("help/3/0", "a\\nb")
            + entry("help/3/1", "#1a#".repeat(21));

    assertThat(refusalOf(() -> buildOverBase(po)).lines())
        .containsExactly(
            "help/1/1: the page would take 2001 bytes, 1 more than the 2000 that the game reads",
            "help/3/0: line 6: the game's font lacks '$' (U+0024); reword the text without it, or give --allow-undrawable",
            "help/3/1: the page would have 21 links; the game has room for 20");
  }

  private static RawFile base() {
    return RawFile.help(6).with(1, "A", "b", " ").alias(2, 1).with(3, "C", "d").with(4, "Lone");
  }

  private static PoBuild buildOverBase(String po) throws IOException {
    return build(po, parse(base()));
  }
}
