package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextVerbsTest {
  @TempDir Path folder;

  @Test
  void outputReplacesNoSaveNoTranslationAndNotTheOtherTextFile(@TempDir Path here)
      throws IOException {
    byte[] text =
        HexFormat.of()
            .parseHex(
                "5465787466696c650000000018000000200000002000000041766500004f7800436166820000");
    Path base = Files.write(here.resolve("C2.ENG"), text);
    Path help = Files.writeString(here.resolve("HELP.ENG"), "Helpfile" + "\0".repeat(100));
    Path save = here.resolve("ROME.SAV");
    Path po = here.resolve("de.po");
    slotwise("caesar2", "sample", "-o", save).fine();
    slotwise("caesar2", "text", "export", base, "-o", po).fine();
    slotwise("caesar2", "text", "export", base, "-o", po).fine();
    String translated =
        Files.readString(po).replace("\"Ave\"\nmsgstr \"\"", "\"Ave\"\nmsgstr \"Hallo\"");
    Files.writeString(po, translated);

    assertThat(slotwise("caesar2", "text", "export", base, "-o", po).trouble())
        .contains("1 translation");
    for (Path other : List.of(save, help)) {
      byte[] before = Files.readAllBytes(other);
      slotwise("caesar2", "text", "export", base, "-o", other).trouble();
      slotwise("caesar2", "text", "fix", base, "-o", other).trouble();
      slotwise("caesar2", "text", "build", po, "--base", base, "-o", other).trouble();
      assertThat(Files.readAllBytes(other)).isEqualTo(before);
    }
    assertThat(Files.readString(po)).isEqualTo(translated);

    slotwise("caesar2", "text", "build", po, "--base", base, "-o", here.resolve("NEW.ENG")).fine();
    assertThat(
            slotwise("caesar2", "text", "build", po, "--base", base, "-o", here.resolve("new.eng"))
                .err())
        .contains("Wrote " + here.resolve("NEW.ENG"));
    slotwise("caesar2", "text", "export", base, "-o", po, "--force").fine();
    assertThat(Files.readString(po)).doesNotContain("Hallo");
  }

  @Test
  void getFollowsTheGamesCountingUnlessAskedForWhatIsStored() throws IOException {
    Path file = groups("Ave\0\0Ox_cart\0");
    assertThat(text("get", folder.resolve("c2.eng"), "0x1/0")).isEqualTo(new Run(0, "Ave\n", ""));
    assertThat(text("get", file, "0x1/1").fine()).isEqualTo("Ox_cart\n");
    assertThat(text("get", file, "0x1/1").err()).contains("holds \"\" under 0x1/1");
    assertThat(text("get", file, "0x1/1", "--stored").fine()).isEqualTo("\n");
    assertThat(text("get", file, "0x1/1", "--drawn").fine()).isEqualTo("Ox cart\n");
  }

  @Test
  void drawnHelpHasItsLinesAndNoMarkup() throws IOException {
    Path file = help("Ox\0Moo$#12Hay#\0");
    assertThat(text("get", file, "help/1/1").fine()).isEqualTo("Moo$#12Hay#\n");
    assertThat(text("get", file, "help/1/1", "--drawn").fine()).isEqualTo("Moo\nHay\n");
  }

  @Test
  void escapeInAFileDoesNotReachTheTerminal() throws IOException {
    assertThat(text("get", groups("A\033[2Jb\0"), "0x1/0").fine()).isEqualTo("A\\u001b[2Jb\n");
  }

  @Test
  void wrongKeysAreExplained() throws IOException {
    Path file = groups("Ave\0");
    assertThat(text("get", file, "help/1/0").trouble()).endsWith("keys look like 0x2f/3");
    assertThat(text("get", file, "0x9/0").trouble()).endsWith("its groups are 0x1 to 0x1");
    assertThat(text("get", file, "0x1/5").trouble()).contains("that group has 1 string,");
    assertThat(text("get", file, "0x1/0", "--stored", "--drawn").trouble())
        .contains("mutually exclusive");
  }

  @Test
  void fixMendsWhatCheckFindsAndNothingElse() throws IOException {
    Path file = help("Ox\0Rome\222s hay\0");
    assertThat(text("check", file).findings())
        .containsMatch("(?s)^help/1/1: byte 0x92.*1 defect; .*fix corrects 1");
    assertThat(text("fix", file, "-o", out()).fine())
        .containsMatch("^help/1/1: Corrected to ' because");
    assertThat(text("check", out()).fine()).isEqualTo("0 defects\n");
    assertThat(Files.readAllBytes(out())).isEqualTo(Files.readAllBytes(help("Ox\0Rome's hay\0")));
  }

  @Test
  void fixInPlaceReportsWhatItCannotMend() throws IOException {
    Path file = groups("it\222s\0end\1\0x\0");
    Run run = text("fix", file, "-o", folder.resolve("c2.eng"));

    assertThat(run.findings()).endsWith("1 correction\n");
    assertThat(run.err()).startsWith("Wrote " + file);
    assertThat(run.err()).contains("not corrected: 0x1/1");
    assertThat(text("get", file, "0x1/0").fine()).isEqualTo("it's\n");
  }

  @Test
  void exportKeepsADefectAndWarnsUntilAskedToFixIt() throws IOException {
    Path file = help("Ox\0Rome\222s hay\0");
    assertThat(text("export", file, "-o", po()).err()).containsMatch("warning: .*help/1/1.*--fix");
    assertThat(Files.readString(po())).contains("RomeÆs");
    text("build", po(), "--base", file, "-o", out()).fine();
    assertThat(Files.readAllBytes(out())).isEqualTo(Files.readAllBytes(file));

    assertThat(text("export", file, "--fix", "-o", po())).isEqualTo(new Run(0, "", ""));
    assertThat(Files.readString(po())).containsMatch("(?s)#\\. Corrected.*Rome's");
  }

  @Test
  void exportWithASourceIsATranslation() throws IOException {
    Path english = Files.move(groups("File\0"), folder.resolve("EN.ENG"));
    Path file = groups("Acta\0");
    text("export", file, "--source", english, "--language", "la", "-o", po()).fine();

    assertThat(Files.readString(po()))
        .containsMatch("(?s)Language: la.*msgid \"File\"\nmsgstr \"Acta\"");
    assertThat(text("export", file, "--language", "a b", "-o", po()).trouble())
        .contains("a language is a code");
    assertThat(text("export", file, "--source", help("Ox\0Moo\0"), "-o", po()).trouble())
        .contains("same kind");
    for (Path input : List.of(file, english)) {
      assertThat(text("export", file, "--source", english, "-o", input).trouble())
          .contains("would replace the input");
    }
  }

  @Test
  void buildCountsTheOtherFilesKeysAndExitsWithOneOnlyForNotices() throws IOException {
    Path base = groups("Ave\0");
    Files.writeString(
        po(), entry("0x1/0", "Café") + entry("help/1/0", "a") + entry("help/1/1", "b"));
    Run run = text("build", po(), "--base", base, "-o", out());
    assertThat(run.fine()).isEmpty();
    assertThat(run.err()).startsWith("skipped 2 keys of HELP.ENG");

    Files.writeString(po(), entry("0x1/0", "Salvé") + entry("0x7/0", "lost"));
    run = text("build", po(), "--base", base, "-o", out());
    assertThat(run.findings()).isEmpty();
    assertThat(run.err()).startsWith("0x7/0");
    assertThat(Files.readAllBytes(out())).isEqualTo(Files.readAllBytes(groups("Salv\202\0")));
  }

  @Test
  void undrawableCharacterNeedsTheOption() throws IOException {
    Path base = groups("Ave\0");
    Files.writeString(po(), entry("0x1/0", "a╬b"));
    assertThat(text("build", po(), "--base", base, "-o", out()).trouble()).contains("0x1/0");
    assertThat(Files.exists(out())).isFalse();

    text("build", po(), "--base", base, "-o", out(), "--allow-undrawable").fine();
    assertThat(text("get", out(), "0x1/0").fine()).isEqualTo("a╬b\n");
  }

  @Test
  void badPoFilesAreRefusedAndNothingIsWritten() throws IOException {
    Path base = groups("Ave\0");
    Files.writeString(po(), entry("0x1/0", "Salve"));
    assertThat(text("build", po(), "--base", base, "-o", po()).trouble())
        .contains("would replace the input");
    assertThat(
            text(
                    "build",
                    po(),
                    "--base",
                    Files.writeString(folder.resolve("PORT.SAV"), "....C2SV"),
                    "-o",
                    out())
                .trouble())
        .contains("C2SV format");
    Files.writeString(po(), "\nnonsense\n");
    assertThat(text("build", po(), "--base", base, "-o", out()).trouble())
        .contains("text.po: line 2");
    try (RandomAccessFile huge = new RandomAccessFile(po().toFile(), "rw")) {
      huge.setLength(16_777_217);
    }
    assertThat(text("build", po(), "--base", base, "-o", out()).trouble())
        .contains("the limit for a PO file is 16777216");
    assertThat(Files.exists(out())).isFalse();
  }

  private static Run text(Object... arguments) {
    return slotwise(Stream.concat(Stream.of("caesar2", "text"), Stream.of(arguments)).toArray());
  }

  private static String entry(String key, String translation) {
    return "msgctxt \"" + key + "\"\nmsgid \"x\"\nmsgstr \"" + translation + "\"\n\n";
  }

  private Path po() {
    return folder.resolve("text.po");
  }

  private Path out() {
    return folder.resolve("OUT.ENG");
  }

  /** Writes a C2.ENG of one group; each character is a byte. */
  private Path groups(String bytes) throws IOException {
    return Files.writeString(
        folder.resolve("C2.ENG"), "Textfile\0\0\0\0\20\0\0\0" + bytes, StandardCharsets.ISO_8859_1);
  }

  /** Writes a HELP.ENG of one page, whose text starts at 124, the code of the bar. */
  private Path help(String bytes) throws IOException {
    return Files.writeString(
        folder.resolve("HELP.ENG"),
        "Helpfile" + "\0".repeat(58) + "|" + "\0".repeat(57) + bytes,
        StandardCharsets.ISO_8859_1);
  }
}
