package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;
import static dev.slotwise.caesar2.translation.Translations.build;
import static dev.slotwise.caesar2.translation.Translations.export;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.Edition;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoExportTest {
  @Test
  void helpIsSpeltAsThePortSpellsIt() throws IOException {
    RawFile plan =
        RawFile.help(5).with(1, "Ox", "Moo$#12Hay#", " ").alias(2, 1).with(3, "", "").alias(4, 3);

    assertThat(
            entriesOf(PoExport.of(parse(plan)).toText())
                .map(entry -> entry.context().orElseThrow() + "=" + entry.id()))
        .containsExactly(
            "help/1/0=Ox",
            "help/1/1=Moo\n#12Hay#",
            "help/2/0=@1",
            "help/2/1=@1",
            "help/3/0=",
            "help/4/0=@3")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({"LATE_ENGLISH,1315,true", "EARLY_ENGLISH,1293,false"})
  void templateHasEachStringOnceAndTheLetterAs0x77(Edition edition, int count, boolean hasTips)
      throws IOException {
    String po = PoExport.of(parse(edition.file())).toText();
    List<String> keys = entriesOf(po).map(entry -> entry.context().orElseThrow()).toList();

    assertThat(keys).hasSize(count);
    assertThat(keys).containsAtLeast("0x1/0", "0xb/7", "0x77/0", "0x92/2", "0x92/3").inOrder();
    assertThat(keys).containsNoneOf("0x75/0", "0x76/0", "0x78/0");
    assertThat(keys.contains("0x74/0")).isEqualTo(hasTips);
    assertThat(entriesOf(po).map(PoEntry::translation).distinct()).containsExactly("");
  }

  @Test
  void translationTakesItsIdsFromTheSourceAndTellsItsLanguage() throws IOException {
    String po = export(parse(Edition.LATE_GERMAN.file()), parse(Edition.LATE_ENGLISH.file()));

    assertThat(po).contains("msgctxt \"0x2f/3\"\nmsgid \"Ox 47.3\"\nmsgstr \"Bärß 47.3\"\n");
    assertThat(PoReader.parse(po.getBytes(UTF_8)).get(0).translation().lines())
        .containsAtLeast(
            "Content-Type: text/plain; charset=UTF-8",
            "Language: de",
            "X-C2-Name: Deutsch",
            "X-C2-Detect: Datei",
            "Plural-Forms: nplurals=2; plural=(n != 1);");
  }

  @Test
  void defectIsExportedAsItIsUntilItsCorrectionIsAskedFor() throws IOException {
    GameText file = parse(Specimen.ENGLISH_HELP.file());
    String plain = PoExport.of(file).toText();
    String corrected =
        new PoExport(Corrected.fully(file), Optional.empty(), Optional.empty()).toText();

    assertThat(plain).contains("The oxÆs yoke");
    assertThat(plain).doesNotContain("\n#.");
    assertThat(corrected)
        .contains(
            "#. Corrected to ' because byte 0x92 is an apostrophe in Windows-1252, but the game draws Æ.\n"
                + "msgctxt \"help/27/1\"\nmsgid \"\"\n\"The ox's yoke");
    assertSameBytes(build(corrected, file).file().toByteArray(), Specimen.englishHelp("'").bytes());
  }

  @Test
  void frenchReasonsStandAtTheCorrectedKeys() throws IOException {
    GameText english = parse(Edition.EARLY_ENGLISH.file());
    Corrected french = Corrected.fully(parse(Edition.EARLY_FRENCH.file()));

    String po = new PoExport(french, Optional.of(english), Optional.empty()).toText();

    assertThat(po).containsMatch("#\\. Split, because .*\nmsgctxt \"0xb/3\"");
    assertThat(po).containsMatch("#\\. Joined, because .*\nmsgctxt \"0x46/6\"");
    assertSameBytes(
        build(po, english).file().toByteArray(), Edition.EARLY_FRENCH.intended().bytes());
  }

  @Test
  void sourceOfTheOtherKindAndOddLanguageAreRefused() throws IOException {
    GameText text = parse(Specimen.UNTIDY_TEXT.file());
    GameText help = parse(Specimen.ODD_HELP.file());

    assertThat(refusalOf(() -> export(text, help)))
        .startsWith("the source is not of the same kind");
    for (String code : List.of("de\nX: y", "de" + "_a".repeat(50_000))) {
      assertThat(
              refusalOf(
                  () -> new PoExport(Corrected.not(text), Optional.empty(), Optional.of(code))))
          .startsWith("a language is a code");
    }
  }

  private static Stream<PoEntry> entriesOf(String po) throws IOException {
    return PoReader.parse(po.getBytes(UTF_8)).stream().skip(1);
  }
}
