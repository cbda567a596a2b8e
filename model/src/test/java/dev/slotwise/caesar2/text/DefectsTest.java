package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;

import dev.slotwise.caesar2.fixtures.Edition;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DefectsTest {
  @ParameterizedTest
  @EnumSource(
      names = {
        "LATE_ENGLISH",
        "LATE_GERMAN",
        "EARLY_ENGLISH",
        "EARLY_GERMAN",
        "UNTIDY_HELP",
        "GERMAN_HELP"
      })
  void soundFileHasNone(Specimen specimen) throws IOException {
    assertThat(Defects.find(GameText.parse(specimen.bytes()))).isEmpty();
  }

  @Test
  void apostrophesAreShownAsTheGameDrawsThemUntilCorrected() throws IOException {
    GameText file = GameText.parse(Specimen.ENGLISH_HELP.bytes());

    Corrected corrected = Corrected.fully(file);

    assertThat(keysOfDefects(file))
        .containsExactly("help/27/1", "help/105/1", "help/106/1", "help/136/1");
    assertThat(file.drawn(TextKey.page(27, 1))).hasValue("The oxÆs yoke\nis here.");
    assertSameBytes(file.toByteArray(), Specimen.ENGLISH_HELP.bytes());
    assertSameBytes(corrected.file().toByteArray(), Specimen.englishHelp("'").bytes());
    assertThat(corrected.reasons()).hasSize(4);
    assertThat(corrected.reasons().get(TextKey.page(27, 1)))
        .containsExactly(
            "Corrected to ' because byte 0x92 is an apostrophe in Windows-1252, but the game draws Æ.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "a\222b\221c\222d \226 e \227 f|a'b'c'd - e - f",
        "\222on, o\227 co\226t\222|Æon, où coûtÆ"
      })
  void windowsPunctuationIsCorrectedOnlyWhereNoLetterFits(String stored, String wanted)
      throws IOException {
    GameText file = GameText.parse(RawFile.text(2).with(1, stored).bytes());

    assertThat(Corrected.fully(file).file().strings(1)).containsExactly(wanted);
  }

  @Test
  void frenchFileShiftsFourGroupsAndCutsTwoShort() throws IOException {
    TextFile file = TextFile.parse(Edition.EARLY_FRENCH.file().bytes());

    assertThat(keysOfDefects(file))
        .containsExactly("0xb/0", "0x2e/0", "0x45/0", "0x46/0", "0x4c/0", "0x4d/0");
    assertThat(file.lookUp(0x0b, 3)).hasValue("Bébé 11.4");
    assertThat(file.lookUp(0x0b, 7)).hasValue("Bébé 12.0");
    assertThat(file.lookUp(0x2e, 1)).hasValue("Bébé");
    assertThat(file.lookUp(0x45, 28)).hasValue("Bébé 69.27");
    assertThat(file.lookUp(0x46, 6)).hasValue("Bébé 70.5");
    assertThat(file.lookUp(0x4c, 1)).hasValue("Bébé ");
    assertThat(file.lookUp(0x4d, 27)).hasValue("Bébé 77.26");
  }

  @Test
  void frenchFileIsCorrectedToWhatWasMeant() throws IOException {
    Corrected corrected = Corrected.fully(TextFile.parse(Edition.EARLY_FRENCH.file().bytes()));

    assertSameBytes(corrected.file().toByteArray(), Edition.EARLY_FRENCH.intended().bytes());
    assertThat(corrected.reasons().keySet().stream().map(TextKey::toString))
        .containsExactly(
            "0xb/2", "0xb/3", "0x2e/1", "0x45/10", "0x46/4", "0x46/6", "0x4c/1", "0x4d/24");
    assertThat(Defects.find(corrected.file())).isEmpty();
  }

  @Test
  void frenchHelpIsSplitAndJoinedAsThePortDoes() throws IOException {
    RawFile wanted =
        Specimen.UNTIDY_HELP
            .file()
            .with(20, "Un", "O\227 est le b\202b\202$$Fin")
            .with(21, "Deux", "Co\226t", " ")
            .with(22, "Trois", "Avant apr\212s")
            .with(23, "Quatre", "Avant milieu$fin", "");

    assertSameBytes(
        Corrected.fully(GameText.parse(Specimen.FRENCH_HELP.bytes())).file().toByteArray(),
        wanted.bytes());
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EARLY_FRENCH")
  void strayNulInAnotherReleaseIsFoundAndLeftToAPerson(Edition edition) throws IOException {
    RawFile plan = edition.file();
    plan.strings(0x2e).add("stray");

    assertThat(Defects.find(GameText.parse(plan.bytes())))
        .containsExactly(
            new Defect(
                TextKey.group(0x2e, 0),
                "the group has 3 strings, but the game expects 2: a NUL is stray",
                List.of()));
  }

  @Test
  void blanksInWordsControlBytesAndPassedLimitsAreFound() throws IOException {
    RawFile text = RawFile.text(3).with(1, "a&b", "c\1", "d & e").with(2, "x".repeat(40_000));
    RawFile help = RawFile.help(3).with(1, "T", "x".repeat(1_998)).with(2, "T", "#1a#".repeat(21));

    assertThat(keysOfDefects(GameText.parse(text.bytes())))
        .containsExactly("0x1/0", "0x1/1", "0x2/0");
    assertThat(keysOfDefects(GameText.parse(help.bytes()))).containsExactly("help/1/1", "help/2/1");
  }

  @Test
  void frenchCorrectionsRefuseAFileThatDoesNotHoldWhatTheyExpect() throws IOException {
    GameText sound = GameText.parse(Edition.EARLY_FRENCH.intended().bytes());
    GameText reworded = GameText.parse(Edition.EARLY_FRENCH.file().reworded().bytes());
    GameText help = GameText.parse(Specimen.UNTIDY_HELP.bytes());

    assertThat(refusalOf(() -> Corrected.apply(sound, FrenchCorrections.ALL)))
        .isEqualTo("0xb/2: the correction expects 7 strings there, but the file has 8");
    assertThat(refusalOf(() -> Corrected.apply(reworded, FrenchCorrections.ALL)))
        .isEqualTo("0xb/2: the correction expects the word \"action\" inside it");
    assertThat(refusalOf(() -> Corrected.apply(help, FrenchCorrections.ALL))).startsWith("0xb/2: ");
  }

  @ParameterizedTest
  @CsvSource({"0,0", "0,-1", "0,3", "1,1", "-1,1", "2147483647,1"})
  void replacementRefusesAnyOtherPlace(int index, int position) throws IOException {
    GameText file = GameText.parse(RawFile.text(2).with(1, "a\222b").bytes());
    TextKey key = TextKey.group(1, index);
    Correction correction =
        new Correction(key, 1, new Repair.Replace(List.of(position), 'Æ', '\''), "Why.");

    assertThat(refusalOf(() -> Corrected.apply(file, List.of(correction))))
        .isEqualTo(key + ": the correction expects 'Æ' (U+00C6) at character " + position);
  }

  @Test
  void joinThatWouldOverfillAPageIsRefused() throws IOException {
    GameText file = GameText.parse(RawFile.help(2).with(1, "T", "x".repeat(1_997), "y").bytes());

    assertThat(refusalOf(() -> Corrected.fully(file)))
        .startsWith("help/1/1: the page would take 2002");
  }

  private static List<String> keysOfDefects(GameText file) {
    return Defects.find(file).stream().map(defect -> defect.key().toString()).toList();
  }
}
