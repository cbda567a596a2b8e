package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;
import static dev.slotwise.caesar2.translation.Translations.build;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.Edition;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoBuildTest {
  @Test
  void emptyAndFuzzyTranslationsFallBackOnTheIdAndTheRestStays() throws IOException {
    String po =
        entry("0x1/0", "") + "#, fuzzy\n" + entry("0x1/1", "Unsure") + entry("0x1/2", " Sure ");

    assertThat(build(po, textOf("a", "b", "c", "d")).file().strings(1))
        .containsExactly("Source", "Source", " Sure ", "d")
        .inOrder();
  }

  @Test
  void accentSavedAsTwoCharactersIsOneByte() throws IOException {
    assertThat(build(entry("0x1/0", "Cafe\u0301"), textOf("a")).file().strings(1))
        .containsExactly("Café");
  }

  @Test
  void keysThatTheBaseLacksAreReportedAndThoseOfTheOtherFileCounted() throws IOException {
    RawFile base = RawFile.text(3).with(1, "a").alias(2, 1);
    String po =
        entry("0x1/1", "x")
            + entry("0x2/0", "x")
            + entry("0x9/0", "x")
            + entry("help/1/0", "x")
            + entry("menu\\033[2J\\n", "x")
            + "msgid \"bare\"\nmsgstr \"x\"\n";

    PoBuild build = build(po, parse(base));

    assertSameBytes(build.file().toByteArray(), base.bytes());
    assertThat(build.otherFileKeys()).isEqualTo(1);
    assertThat(build.notices())
        .containsExactly(
            "0x1/1: left out; the base has 1 strings in that group",
            "0x2/0: left out; in the base, that is 0x1/0",
            "0x9/0: left out; the base has 0 strings in that group",
            "menu?[2J? on line 13: left out; a key looks like 0x2f/3 or help/12/1",
            "an entry with no msgctxt on line 16: left out; a key looks like 0x2f/3 or help/12/1");
  }

  @Test
  void poFileForTheOtherGameFileIsRefused() {
    assertThat(refusalOf(() -> build(entry("help/1/0", "x"), textOf("a"))))
        .startsWith("the PO file has no entry for this base; its 1 keys");
  }

  @Test
  void everyErrorIsToldAtOnceAndNamesItsString() {
    String po =
        entry("0x1/0", "x")
            + entry("0X01/0", "y")
            + entry("0x1/1", "€")
            + entry("0x1/2", "a\\nb")
            + entry("0x1/3", "x".repeat(40_000));

    assertThat(refusalOf(() -> build(po, textOf("a", "b", "c", "d"))).lines())
        .containsExactly(
            "0x1/0: the key stands a second time on line 4",
            "0x1/1: line 9: '€' (U+20AC) cannot be stored in the game's code page, 437; write EUR",
            "0x1/2: line 12: the game's font lacks U+000A; write a plain space, or give --allow-undrawable",
            "0x1/3: the file would have 40023 bytes, 23 more than the 40000 that the game loads; this string grows most, by 39999");
  }

  @Test
  void undrawableCharacterNeedsTheOldStringTheIdANoteOrTheCallersLeave() throws IOException {
    String po = entry("0x1/0", "x&y");

    assertThat(refusalOf(() -> build(po, textOf("a"))))
        .isEqualTo(
            "0x1/0: line 3: the game's font lacks '&' (U+0026); write +, or give --allow-undrawable");
    for (PoBuild build :
        List.of(
            build(po, textOf("&")),
            build(po.replace("Source", "&"), textOf("a")),
            build("#. Not in the game's font: [&]\n" + po, textOf("a")),
            PoBuild.of(PoReader.parse(po.getBytes(UTF_8)), textOf("a"), true))) {
      assertThat(build.file().strings(1)).containsExactly("x&y");
    }
  }

  @Test
  void lateStringsAreReportedOverAnEarlyBaseAndOverwriteNothing() throws IOException {
    RawFile late = Edition.LATE_ENGLISH.file();

    PoBuild build = build(PoExport.of(parse(late)).toText(), parse(Edition.EARLY_FRENCH.file()));

    assertThat(build.file().strings(0x74)).isEqualTo(late.strings(0x77));
    assertThat(build.file().stored(TextKey.group(0x45, 29))).hasValue("Bébé 69.28");
    assertThat(build.notices().stream().filter(notice -> notice.contains("only the late layout")))
        .hasSize(19 + 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0x74/5", "0x2b/18", "0x45/30"})
  void anyLateKeyKeepsTheFrenchFilesOwnLastAdvice(String lateKey) throws IOException {
    PoBuild build =
        build(entry(lateKey, "x") + entry("0x45/29", "x"), parse(Edition.EARLY_FRENCH.file()));

    assertSameBytes(build.file().toByteArray(), Edition.EARLY_FRENCH.file().bytes());
    assertThat(build.notices()).hasSize(2);
  }

  @Test
  void earlyLetterLandsOnTheLateLetterAndLeavesTheTips() throws IOException {
    RawFile early = Edition.EARLY_ENGLISH.file();
    RawFile late = Edition.LATE_ENGLISH.file();

    PoBuild build = build(PoExport.of(parse(early)).toText(), parse(late));

    assertThat(build.file().strings(0x78)).isEqualTo(early.strings(0x74));
    assertThat(build.file().strings(0x76)).isEqualTo(late.strings(0x74));
    assertThat(build.notices()).isEmpty();
  }

  @Test
  void atSignIsPlainTextUnderAGroupKey() throws IOException {
    assertThat(build(entry("0x1/0", "@1"), textOf("@@")).file().strings(1)).containsExactly("@1");
  }

  private static GameText textOf(String... strings) throws IOException {
    return parse(RawFile.text(2).with(1, strings));
  }
}
