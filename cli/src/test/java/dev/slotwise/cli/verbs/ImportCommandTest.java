package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
  private static final String HEADER =
      """
      #include <stdint.h>
      struct point { int16_t x, y; };
      typedef struct {
        char tag;
        long distance; /* in miles */
        struct point at;
      } ship_log_t;
      """;
  private static final String SPEC =
      """
      meta: {id: note, endian: be}
      seq:
        - {id: len_text, type: u2}
        - {id: text, type: strz, size: len_text, encoding: ASCII}
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path bytes(String hex) throws IOException {
    return Files.write(folder.resolve("data.bin"), HexFormat.of().parseHex(hex));
  }

  @Test
  void headerBecomesSourceInItsPackageThatReadsAFile() throws Exception {
    new Tool("clang").run("--version");
    Path sources = folder.resolve("src");

    String written =
        slotwise(
                "import",
                write("ship.h", HEADER),
                "--target",
                "i386",
                "--package",
                "org.sea",
                "-o",
                sources)
            .fine();

    Path log = sources.resolve("org/sea/ShipLog.java");
    assertThat(written.lines().toList())
        .containsExactly(log.toString(), log.resolveSibling("Point.java").toString());
    assertThat(slotwise("show", bytes("41000000" + "2c010000" + "0100feff"), "-l", log).fine())
        .containsMatch("(?s)distance = 300.*at.y = -2");
  }

  @Test
  void headerIsALayoutWithItsOptions() throws Exception {
    new Tool("clang").run("--version");
    Path header = write("ship.h", HEADER);

    assertThat(
            slotwise(
                    "show",
                    bytes("41" + "2c010000" + "0100feff"),
                    "-l",
                    header,
                    "--target",
                    "i386",
                    "--pack",
                    1)
                .fine())
        .contains("distance = 300");
    assertThat(
            slotwise(
                    "show",
                    bytes("0001fffe"),
                    "-l",
                    header + ":point",
                    "--target",
                    "powerpc-linux-gnu")
                .fine())
        .contains("y = -2");
    assertThat(
            slotwise(
                    "show",
                    bytes("00"),
                    "-l",
                    write("two.h", "struct a { char x; }; struct b { char y; };"))
                .trouble())
        .contains("(B, A); name one");
    assertThat(slotwise("show", bytes("07"), "-l", folder.resolve("two.h") + ":B").fine())
        .contains("y = 7");
    slotwise("import", header, "--target", "dos", "-o", folder).fine();
    assertThat(
            slotwise("compare", folder.resolve("ShipLog.java"), header, "--target", "dos").fine())
        .isEqualTo("No difference.\n");
  }

  @Test
  void specIsALayoutAndBecomesSourceThatEditsInPlace() throws IOException {
    Path spec = write("note.ksy", SPEC);
    Path data = bytes("0003" + "417665");

    assertThat(slotwise("show", data, "text", "-l", spec).fine()).contains("\"Ave\"");
    slotwise("import", spec, "-o", folder).fine();
    slotwise("set", data, "text=Eva", "-l", folder.resolve("Note.java")).fine();

    assertThat(HexFormat.of().formatHex(Files.readAllBytes(data))).isEqualTo("0003" + "457661");
  }

  @Test
  void refinedSourceIsNeverReplacedUnaskedAndThenNothingIsWritten() throws IOException {
    write("note.ksy", SPEC);
    Path book =
        write(
            "book.ksy",
            "meta: {id: book, imports: [note]}\nseq: [{id: notes, type: note, repeat: eos}]\n");
    slotwise("import", folder.resolve("note.ksy"), "-o", folder).fine();
    Path note = folder.resolve("Note.java");
    String imported = Files.readString(note);

    Files.writeString(note, imported + "// mine\n");
    assertThat(slotwise("import", book, "-o", folder).trouble())
        .contains("you may have refined " + note);
    assertThat(Files.exists(folder.resolve("Book.java"))).isFalse();
    assertThat(Files.readString(note)).endsWith("// mine\n");

    slotwise("import", book, "-o", folder, "--force").fine();
    assertThat(Files.readString(note)).doesNotContain("// mine");
    Run again = slotwise("import", book, "-o", folder);
    assertThat(again.fine()).isEmpty();
    assertThat(again.err()).contains("since they are the same: 2 files");
  }

  @Test
  void sourceInAnotherLetterCaseIsRefusedEvenWithForce() throws IOException {
    write("NOTE.java", "mine");

    assertThat(slotwise("import", write("note.ksy", SPEC), "-o", folder, "--force").trouble())
        .contains("only in letter case");
  }

  @Test
  void refusalOffersPartialOnlyWhereThatHelps() throws IOException {
    Path packed = write("packed.ksy", SPEC + "  - {id: body, size: 4, process: zlib}\n");

    assertThat(slotwise("import", packed, "-o", folder).err())
        .containsMatch("(?s)packed.ksy:5: .*With --partial");
    assertThat(slotwise("import", write("bad.ksy", "meta: ["), "-o", folder).err())
        .doesNotContain("--partial");
    slotwise("import", packed, "-o", folder, "--partial").fine();
  }

  @Test
  void optionThatWouldDoNothingIsRefused() throws IOException {
    Path spec = write("note.ksy", SPEC);

    assertThat(slotwise("import", spec, "--pack", 1, "-o", folder).trouble())
        .contains("--pack is for a C header");
    assertThat(slotwise("import", write("a.h", ""), "--partial", "-o", folder).trouble())
        .contains("--partial is for a Kaitai spec");
    assertThat(slotwise("show", bytes("00"), "-l", "png", "--target", "arm").trouble())
        .contains("--target is for a layout in a .h or .ksy file");
    assertThat(slotwise("import", write("a.txt", ""), "-o", folder).trouble())
        .contains("neither a C header");
    assertThat(slotwise("import", spec, "-o", spec).trouble()).contains("-o takes a folder");
    assertThat(slotwise("import", spec, "-I", folder.resolve("none"), "-o", folder).trouble())
        .contains("no such folder");
  }
}
