package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The general verbs read the text and sprite files whole, and with no {@code --layout}. */
class WholeGameFilesTest {
  /** Group 1 is Ave, an empty string and Ox. Groups 2 and 3 share Café and an empty string. */
  private static final String TEXT =
      "5465787466696c65" + "00000000180000002000000020000000" + "41766500004f7800436166820000";

  /** Two rectangles of 3 by 2 pixels. */
  private static final String SPRITES =
      "0200020000000000"
          + "03000200280000000000000000000000"
          + "030002002e0000000000000000000000"
          + "010203040506"
          + "0a0b0c0d0e0f";

  private static final int HELP_TEXT = 116_008;

  @TempDir Path folder;

  @Test
  void showGivesTheStringsOfAGroupAndOfItsAlias() throws IOException {
    Path file = write("C2.ENG", TEXT);

    assertThat(slotwise("show", file).fine()).contains("groups[1].strings[2] = \"Ox\"");
    assertThat(slotwise("show", file, "groups[3].strings[0]").fine()).contains("\"Café\"");
  }

  @Test
  void showGivesTheTitleAndBodyOfAPageAndOfOneThatSharesThem() throws IOException {
    Path file = write("HELP.ENG", help("Moo"));

    for (int page = 1; page <= 2; page++) {
      String shown = slotwise("show", file, "pages[" + page + "]").fine();
      assertThat(shown).contains("title = \"Ox\"");
      assertThat(shown).contains("body = \"Moo\"");
    }
    assertThat(slotwise("show", file, "pages[*]", "--csv").fine().lines().count()).isEqualTo(2_001);
  }

  @Test
  void showGivesTheHeaderAndPixelsOfSprites() throws IOException {
    Path file = write("FONT.PL8", SPRITES);

    assertThat(slotwise("show", file).fine()).contains("sprites[1].pixels = 0a 0b 0c 0d 0e 0f");
    assertThat(slotwise("show", file, "spriteCount", "--layout", "caesar2-sprites").fine())
        .contains("spriteCount = 2");
  }

  @Test
  void aliasesSharedPagesAndSpareStringsAreNoFindings() throws IOException {
    assertThat(slotwise("check", write("C2.ENG", TEXT + "0d0a")).fine())
        .startsWith("0 errors, 0 notes");
    assertThat(slotwise("check", write("HELP.ENG", help("Moo"))).fine())
        .startsWith("0 errors, 0 notes");
    assertThat(slotwise("check", write("FONT.PL8", SPRITES)).fine())
        .startsWith("0 errors, 0 notes");
  }

  @Test
  void checkNamesWhatACutOffFileLacks() throws IOException {
    assertThat(slotwise("check", write("A.ENG", TEXT.substring(0, 2 * 30))).findings())
        .contains("groups[2].strings");
    assertThat(slotwise("check", write("B.ENG", TEXT + "4f")).findings()).contains("lastByte");
    assertThat(
            slotwise("check", write("C.ENG", Arrays.copyOf(help("Moo"), HELP_TEXT + 9))).findings())
        .contains("pages[86].title");
    assertThat(slotwise("check", write("D.PL8", SPRITES.substring(0, 2 * 50))).findings())
        .contains("sprites[1].pixels");
  }

  @Test
  void diffNamesTheBodyThatGrewAndNotTheTitlesThatMoved() throws IOException {
    String changes =
        slotwise("diff", write("HELP.ENG", help("Moo")), write("HELP.NEW", help("Mooo")))
            .findings();

    assertThat(changes).contains("pages[1].body: \"Moo\" -> \"Mooo\"");
    assertThat(changes).doesNotContain("title");
  }

  @Test
  void diffNamesTheSpriteWhosePixelsChanged() throws IOException {
    String changes =
        slotwise("diff", write("A.PL8", SPRITES), write("B.PL8", SPRITES.replace("0e0f", "0eff")))
            .findings();

    assertThat(changes).contains("sprites[1].pixels");
    assertThat(changes).doesNotContain("sprites[0]");
  }

  @Test
  void setReplacesAStringInPlaceWhateverTheFileIsCalled() throws IOException {
    Path text = write("C2.NEW", TEXT);
    Path help = write("HELP.NEW", help("Moo"));

    slotwise("set", text, "groups[1].strings[2]=Os").fine();
    slotwise("set", help, "pages[2].body=Muh").fine();

    assertThat(HexFormat.of().formatHex(Files.readAllBytes(text)))
        .isEqualTo(TEXT.replace("4f78", "4f73"));
    assertThat(Files.readAllBytes(help)).isEqualTo(help("Muh"));
  }

  @Test
  void setRefusesAStringOfAnotherLength() throws IOException {
    Path file = write("C2.ENG", TEXT);

    assertThat(
            slotwise("set", file, "groups[1].strings[0]=Salve", "--layout", "caesar2-text")
                .trouble())
        .contains("groups[1].strings[0]");
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(file))).isEqualTo(TEXT);
  }

  @Test
  void setChangesPixels() throws IOException {
    Path file = write("FONT.PL8", SPRITES);

    slotwise("set", file, "sprites[0].pixels=ffeeddccbbaa").fine();

    assertThat(HexFormat.of().formatHex(Files.readAllBytes(file)))
        .isEqualTo(SPRITES.replace("010203040506", "ffeeddccbbaa"));
  }

  /**
   * Returns 2,000 records, untidy as the game's are. Pages 1 and 2 share text that ends in a spare
   * string, page 86 has no body, and pages 1994 to 1999 share one empty string.
   */
  private static byte[] help(String body) {
    String text = "Ox\0" + body + "\0 \0" + "Bare\0" + "\0";
    ByteBuffer file = ByteBuffer.allocate(HELP_TEXT + text.length()).order(LITTLE_ENDIAN);
    file.put(0, "Helpfile".getBytes(ISO_8859_1)).put(HELP_TEXT, text.getBytes(ISO_8859_1));
    file.putInt(8 + 58, HELP_TEXT).putInt(8 + 58 * 2, HELP_TEXT);
    file.putInt(8 + 58 * 86, HELP_TEXT + text.indexOf("Bare"));
    for (int page = 1_994; page < 2_000; page++) {
      file.putInt(8 + 58 * page, file.capacity() - 1);
    }
    return file.array();
  }

  private Path write(String name, String hex) throws IOException {
    return write(name, HexFormat.of().parseHex(hex));
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }
}
