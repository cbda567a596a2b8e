package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslatorsMistakesTest {
  private static final RawFile GERMAN = RawFile.text(2).with(1, "Datei", "Laden", "Ende", "Rest");
  private static final RawFile ENGLISHED = RawFile.text(2).with(1, "Akte", "x", "x", "Rest");
  private static final String UNFINISHED =
      entry("0x1/0", "Akte") + "#, fuzzy no-wrap\n" + entry("0x1/1", "Unklar") + entry("0x1/2", "");

  @TempDir Path folder;

  @Test
  void everyBuildCountsAndWarnsOfIdsOverOtherText() throws IOException {
    for (int round = 0; round < 2; round++) {
      Run run = build(UNFINISHED, GERMAN, out());

      assertThat(run.fine()).isEmpty();
      assertThat(run.err().lines())
          .containsExactly(
              "warning: 0x1/1, 0x1/2: fuzzy or untranslated, so the msgid replaces other text of the base",
              "1 translated, 1 fuzzy, 1 untranslated; the base keeps 1 string with no entry");
      assertThat(Files.readAllBytes(out())).isEqualTo(ENGLISHED.bytes());
    }
  }

  @Test
  void idOverOtherTextInTheBaseItselfNeedsForce() throws IOException {
    assertThat(build(UNFINISHED, GERMAN, base()).trouble())
        .containsMatch("0x1/1, 0x1/2: .*--force");
    assertThat(Files.readAllBytes(base())).isEqualTo(GERMAN.bytes());

    build(UNFINISHED, GERMAN, base(), "--force").fine();
    assertThat(Files.readAllBytes(base())).isEqualTo(ENGLISHED.bytes());
    build(UNFINISHED, ENGLISHED, base()).fine();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Nr. #1 ist gut|the link #1 is not closed",
        "Nr. #1 und Nr. #2|the link #1 is not closed",
        "5$|$ at the end would break the line",
        "$5|$ at the start would break the line",
        "5$ mehr|$ in the text would break the line",
        "#99999weg#|the link #99999 leads to no page",
        "#99999999999weg#|the link #99999999999 leads to no page",
        "#3leer#|the link #3 leads to no page",
        "#01null#|the link #01 leads to no page",
        "#Heu#|a link with no number leads to no page"
      })
  void markupByMistakeIsRefusedNamingTheEntry(String body, String fault) throws IOException {
    assertThat(build(entry("help/1/1", body), help("Moo"), out()).trouble())
        .contains("help/1/1: line 1: " + fault);
    assertThat(Files.exists(out())).isFalse();
  }

  @Test
  void linkMayLeadToANewPageOrStayAsBrokenAsTheBaseHasIt() throws IOException {
    String body = "#3mehr# #77weg# #1offen$";
    Run run = build(entry("help/1/1", body) + entry("help/3/0", "Neu"), help("#77a# #1b$"), out());

    assertThat(run.findings()).isEmpty();
    assertThat(Files.readAllBytes(out())).isEqualTo(help(body).with(3, "Neu", "").bytes());
  }

  @Test
  void checkReportsBrokenLinks() throws IOException {
    Files.write(base(), help("#2gut# #99999weg# Nr. #1 ist gut").bytes());

    assertThat(slotwise("caesar2", "text", "check", base()).findings().lines())
        .containsExactly(
            "help/1/1: the link #99999 leads to no page with text (no correction is known)",
            "help/1/1: the link #1 is not closed (no correction is known)",
            "2 defects");
  }

  @Test
  void everyUndrawableCharacterIsToldWithItsLineAndAStandIn() throws IOException {
    Run run = build(entry("0x1/0", "’…\"\n\"–\u00a0’\"\n\"õ\u200b„#\\\\"), GERMAN, out());

    String unstorable = " cannot be stored in the game's code page, 437; ";
    String option = ", or give --allow-undrawable";
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().replace("slotwise: 0x1/0: line ", "").lines())
        .containsExactly(
            "3: '’' (U+2019)" + unstorable + "write '",
            "3: '…' (U+2026)" + unstorable + "write ...",
            "4: '–' (U+2013)" + unstorable + "write -",
            "4: the game's font lacks '\u00a0' (U+00A0); write a plain space" + option,
            "4: '’' (U+2019)" + unstorable + "write '",
            "5: 'õ' (U+00F5)" + unstorable + "write o",
            "5: U+200B" + unstorable + "leave it out",
            "5: '„' (U+201E)" + unstorable + "write \\\"",
            "5: the game takes # for a place to insert text; reword the text without it" + option,
            "5: the game's font draws \\ as ü; write /" + option);
  }

  private Run build(String po, RawFile base, Path output, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("de.po"), po);
    Files.write(base(), base.bytes());
    return slotwise(
        Stream.concat(
                Stream.of("caesar2", "text", "build", file, "--base", base(), "-o", output),
                Stream.of(options))
            .toArray());
  }

  private static RawFile help(String body) {
    return RawFile.help(4).with(1, "Ox", body).with(2, "Hay", "Dry");
  }

  private static String entry(String key, String translation) {
    return "msgctxt \"" + key + "\"\nmsgid \"x\"\nmsgstr \"" + translation + "\"\n\n";
  }

  private Path base() {
    return folder.resolve("BASE.ENG");
  }

  private Path out() {
    return folder.resolve("OUT.ENG");
  }
}
