package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.slotwise.caesar2.check.Finding;
import dev.slotwise.caesar2.check.SaveCheck;
import dev.slotwise.caesar2.save.HistoryWriter;
import dev.slotwise.caesar2.save.Province;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveFiles;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveVerbsTest {
  private static final String HEADER = "year,population,denarii,population_tax,industry_tax\n";

  @TempDir Path folder;
  private final SaveGameWriter save = SampleSave.create();

  @Test
  void infoGivesThePublishedFiguresOfARealSave() throws IOException {
    save.state()
        .setYear(-187)
        .setMonthCode(0)
        .setDenarii(28_561)
        .setPopulation(9561)
        .setPopTaxRate(4)
        .setIndTaxRate(7)
        .setSkillLevelCode(2)
        .setPlayerRankCode(2)
        .setProvinceIsCode(15)
        .setPlayersDenarii(15_279)
        .setEmpireRating(94)
        .setPeaceRating(98)
        .setProsperityRating(71)
        .setCultureRating(34);

    assertThat(slotwise("caesar2", "info", saved()).fine())
        .isEqualTo(
            """
        Date        January 187 BC
        Province    Achaea
        Rank        Apparitor
        Skill       Normal
        Treasury    28561 denarii
        Savings     15279 denarii
        Population  9561
        Tax rates   population 4%, industry 7%
        Ratings     empire 94, peace 98, prosperity 71, culture 34
        """);
  }

  @Test
  void infoShowsUnknownCodesAsNumbers() throws IOException {
    save.state().setMonthCode(12).setPlayerRankCode(-3).setProvinceIsCode(4);
    assertThat(slotwise("caesar2", "info", saved()).fine().lines().toList())
        .containsAtLeast(
            "Date        an unknown month of 214 BC (code 12)",
            "Rank        unknown (code -3)",
            "Province    Corsica and Sardinia");
  }

  @Test
  void checkExitsWithOneForMoreThanNotes() throws IOException {
    save.state().setZoomLevelStale(1);
    assertThat(slotwise("caesar2", "check", saved()).fine())
        .endsWith("0 errors, 0 warnings, 1 note\n");
    save.state().setPopTaxRate(26);
    assertThat(slotwise("caesar2", "check", saved()).findings())
        .endsWith("0 errors, 1 warning, 1 note\n");
    // The setter of zoomLevel refuses 7.
    save.state().setMonthCode(12).asByteBuffer().put(3, (byte) 7);

    assertThat(slotwise("caesar2", "check", saved()).findings())
        .isEqualTo(
            """
        error (can crash the game): state.zoomLevel = 7: must be 0 to 2
        error: state.month = 12: must be 0 to 11
        warning: state.popTaxRate = 26: is normally 0 to 25
        note: state.zoomLevelStale = 1: the game ignores this copy, and loads state.zoomLevel = 7
        2 errors, 1 warning, 1 note
        """);
  }

  @Test
  void everyFindingNamesASlotThatHoldsItsValue() throws IOException {
    byte[] noise = new byte[225_745];
    new Random(7).nextBytes(noise);
    SaveGameWriter damaged = SaveGameWriter.wrap(noise);
    damaged.state().setHistoryEndPtr(3).setHistoryEntries(9).armyList(1).setExists(true);
    Document document = Document.wrap(SchemaReader.ofClass(SaveGame.class), ByteBuffer.wrap(noise));
    List<Finding> findings = SaveCheck.findings(damaged);

    assertThat(findings.size()).isGreaterThan(1000);
    for (Finding finding : findings) {
      String shown = document.value(finding.path()).display();
      assertWithMessage(finding.path())
          .that(shown.startsWith("true") ? "1" : shown.replaceAll(".*\\(|\\)", ""))
          .isEqualTo(Long.toString(finding.value()));
    }
  }

  @Test
  void historyOfASaveAndOfItsOwnFileIsOldestFirst() throws IOException {
    save.history().copyFrom(HistoryWriter.create());
    save.history()
        .rows(199)
        .setYear(-1)
        .setPopulation(334)
        .setDenarii(-20)
        .setAccountPopTax(86)
        .setAccountIndTax(7);
    save.history().rows(0).setYear(0).setPopulation(400);
    save.state().setHistoryEndPtr(1).setHistoryEntries(2);
    save.history().writeTo(folder.resolve("HISTORY.DAT"));
    String csv = HEADER + "-1,334,-20,86,7\n0,400,0,0,0\n";

    assertThat(slotwise("caesar2", "history", saved()).fine()).isEqualTo(csv);
    assertThat(
            slotwise(
                    "caesar2",
                    "history",
                    folder.resolve("history.dat"),
                    "-o",
                    folder.resolve("Y.CSV"))
                .fine())
        .isEmpty();
    assertThat(Files.readString(folder.resolve("Y.CSV"))).isEqualTo(csv);
  }

  @Test
  void firstYearHasAHeaderButNoChart() throws IOException {
    save.state().setHistoryEndPtr(0).setHistoryEntries(0);
    assertThat(slotwise("caesar2", "history", saved()).fine()).isEqualTo(HEADER);
    assertThat(slotwise("caesar2", "history", saved(), "-o", folder.resolve("y.png")).trouble())
        .contains("no finished year");
    assertThat(folder.toFile().list()).asList().containsExactly("ROME.SAV");
  }

  @Test
  void sampleSaysThatItIsMadeUpAndSparesOtherFiles() throws IOException {
    Path file = folder.resolve("ROME.SAV");
    assertThat(slotwise("caesar2", "sample", "-o", file).err()).contains("made-up");
    assertThat(SaveFiles.read(file)).isEqualTo(save);
    slotwise("caesar2", "sample", "-o", file).fine();

    save.state().setDenarii(1);
    assertThat(slotwise("caesar2", "sample", "-o", saved()).trouble())
        .contains("is not the sample");
    assertThat(slotwise("caesar2", "sample", "-o", folder.resolve("rome.sav")).trouble())
        .contains("ROME.SAV exists");
    assertThat(SaveFiles.read(file).state().denarii()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "check", "history"})
  void wrongFilesAreRefusedByTheirCause(String verb) throws IOException {
    save.asByteBuffer().put(4, "C2SV".getBytes(StandardCharsets.US_ASCII));
    assertThat(slotwise("caesar2", verb, saved()).trouble()).contains("C2SV format");
    assertThat(
            slotwise("caesar2", verb, Files.write(folder.resolve("cut.sav"), new byte[99]))
                .trouble())
        .contains("has 99 bytes; a save of Caesar II has 225745");
    assertThat(slotwise("caesar2", verb, folder.resolve("gone.sav")).trouble())
        .contains("no such file");
    assertThat(slotwise("caesar2", verb, folder).trouble()).contains("a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"map", "history"})
  void outputNeverReplacesASave(String verb) throws IOException {
    Path file = saved();
    Path other = Files.copy(file, folder.resolve("OTHER.SAV"));
    for (Path same :
        List.of(
            file,
            folder.resolve("rome.sav"),
            Files.createSymbolicLink(folder.resolve("link.png"), file))) {
      assertThat(slotwise("caesar2", verb, file, "-o", same).trouble())
          .contains("would replace the input");
    }
    assertThat(slotwise("caesar2", verb, file, "-o", other).trouble()).contains("must end in");
    assertThat(slotwise("caesar2", verb, file, "-o", folder.resolve("no/x.png")).trouble())
        .contains("no such folder");
    assertThat(SaveFiles.read(file)).isEqualTo(save);
    assertThat(SaveFiles.read(other)).isEqualTo(save);
  }

  @Test
  void namesOfFilesAndFoldersMatchInAnyCaseUnlessThatIsAmbiguous() throws IOException {
    Path games = Files.createDirectory(folder.resolve("CAESAR2"));
    save.writeTo(games.resolve("ROME.SAV"));
    assertThat(slotwise("caesar2", "info", folder.resolve("caesar2/rome.sav")).fine())
        .contains("Sicilia");

    assumeTrue(Files.notExists(games.resolve("Rome.sav")), "this file system ignores letter case");
    save.state().setProvinceIs(Province.CRETA);
    save.writeTo(games.resolve("Rome.sav"));
    assertThat(slotwise("caesar2", "info", games.resolve("Rome.sav")).fine()).contains("Creta");
    assertThat(slotwise("caesar2", "info", games.resolve("rome.sav")).trouble())
        .containsMatch("could be .*ROME.SAV or .*Rome.sav");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "info",
        "check",
        "map",
        "history",
        "sample",
        "text",
        "text get",
        "text check",
        "text fix",
        "text export",
        "text build"
      })
  void helpHasAnExampleOfItsOwnVerb(String verb) {
    assertThat(slotwise((Object[]) ("caesar2 " + verb + " --help").split(" ", -1)).fine())
        .contains("Examples:\n  slotwise caesar2 " + verb + " ");
  }

  private Path saved() throws IOException {
    Path file = folder.resolve("ROME.SAV");
    save.writeTo(file);
    return file;
  }
}
