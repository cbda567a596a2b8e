package dev.slotwise.caesar2.gettext;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.Edition;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.HelpFile;
import dev.slotwise.caesar2.translation.PoBuild;
import dev.slotwise.caesar2.translation.PoExport;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GettextTest {
  private static final Tool MSGFMT = new Tool("msgfmt");
  private static final Tool MSGCAT = new Tool("msgcat");
  private static final Tool MSGATTRIB = new Tool("msgattrib");
  private static final List<List<String>> STYLES =
      List.of(List.of("--width=30", "--sort-output"), List.of("--escape", "--indent", "--strict"));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void exportIsAcceptedAndComesBackThroughMsgcat(Specimen specimen) throws Exception {
    RawFile plan = specimen.file();
    GameText file = GameText.parse(plan.bytes());
    Specimen source = file instanceof HelpFile ? Specimen.UNTIDY_HELP : Specimen.LATE_ENGLISH;

    assertComesBack(PoExport.of(file), plan);
    assertComesBack(export(Corrected.not(file), source.file()), plan);
    check(export(Corrected.fully(file), source.file()).toText());
  }

  @Test
  void lineBreaksAtEitherEndOfEitherStringAreAccepted() throws Exception {
    List<String> bodies = List.of("", "a", "$", "$$", "$a", "a$", "$a$");
    int count = bodies.size();
    RawFile plan = RawFile.help(count * count + 1);
    RawFile source = RawFile.help(count * count + 1);
    for (int pair = 0; pair < count * count; pair++) {
      plan.with(pair + 1, bodies.get(pair / count), bodies.get(pair / count));
      source.with(pair + 1, bodies.get(pair % count), bodies.get(pair % count));
    }

    assertComesBack(export(Corrected.not(GameText.parse(plan.bytes())), source), plan);
  }

  @Test
  void fuzzyEntriesFallBackOnTheSourceAndObsoleteOnesArePassedOver() throws Exception {
    RawFile english = Edition.LATE_ENGLISH.file();
    GameText other = GameText.parse(english.reworded().bytes());
    String live = export(Corrected.not(other), english).toText();
    String obsolete = "\n#, fuzzy\n#~ msgctxt \"0x1/0\"\n#~ msgid \"Old\"\n#~ msgstr \"Alt\"\n";
    Path po = check(live + obsolete);

    String fuzzy = MSGATTRIB.run("--set-fuzzy", "--previous", po.toString());
    String rewritten = MSGCAT.run("--sort-output", Files.writeString(po, fuzzy).toString());

    assertThat(rewritten).contains("#~ msgctxt");
    assertBuilds(rewritten, english);
  }

  private static PoExport export(Corrected subject, RawFile source) throws IOException {
    return new PoExport(subject, Optional.of(GameText.parse(source.bytes())), Optional.of("de"));
  }

  private void assertComesBack(PoExport export, RawFile plan) throws Exception {
    Path po = check(export.toText());
    for (List<String> style : STYLES) {
      Path out = folder.resolve("out.po");
      MSGCAT.run(
          Stream.concat(style.stream(), Stream.of("-o", out.toString(), po.toString()))
              .toArray(String[]::new));
      String rewritten = Files.readString(out);
      assertBuilds(rewritten, plan);
      assertBuilds("\uFEFF" + rewritten.replace("\n", "\r\n"), plan);
    }
  }

  private static void assertBuilds(String po, RawFile wanted) throws IOException {
    PoBuild build =
        PoBuild.allowingIds(
            PoReader.parse(po.getBytes(UTF_8)), GameText.parse(wanted.reworded().bytes()), false);

    assertSameBytes(build.file().toByteArray(), wanted.bytes());
    assertThat(build.notices()).isEmpty();
  }

  private Path check(String text) throws Exception {
    Path po = Files.writeString(folder.resolve("in.po"), text);
    String warnings =
        MSGFMT.run("--check", "-o", folder.resolve("out.mo").toString(), po.toString());
    // A template of a file that does not tell its language leaves that field to the translator.
    assertThat(warnings.lines().filter(line -> !line.contains("header field 'Language' still has")))
        .isEmpty();
    return po;
  }
}
