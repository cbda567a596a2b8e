package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;

import dev.slotwise.caesar2.fixtures.RawFile;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorTest {
  private static final TextKey SECOND = TextKey.group(1, 1);
  private static final TextKey BODY = TextKey.page(1, 1);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "a&b|the game's font lacks '&' (U+0026)",
        "a$b|the game's font lacks '$' (U+0024)",
        "a\033b|the game's font lacks U+001B",
        "a€b|'€' (U+20AC) cannot be stored in the game's code page, 437",
        "a😀b|'😀' (U+1F600) cannot be stored in the game's code page, 437"
      })
  void characterThatTheGameLacksIsRefusedNamingTheString(String text, String reason)
      throws IOException {
    TextEditor editor = textOf("a", "b").edit();

    assertThat(refusalOf(() -> editor.set(SECOND, text))).isEqualTo("0x1/1: " + reason);
    assertThat(refusalOf(() -> editor.setAll(1, List.of("a", text)))).isEqualTo("0x1/1: " + reason);
    assertThat(editor.finish().strings(1)).containsExactly("a", "b").inOrder();
  }

  @Test
  void undrawableCharacterMayStayOrBeAllowedButANulNever() throws IOException {
    TextEditor editor = textOf("a", "b&c").edit();

    assertThat(editor.set(SECOND, "&<", "<").finish().stored(SECOND)).hasValue("&<");
    assertThat(refusalOf(() -> editor.set(SECOND, "a\0", "\0"))).startsWith("0x1/1: U+0000 cannot");
  }

  @Test
  void missingStringIsRefusedByName() throws IOException {
    TextEditor editor = textOf("a").edit();

    for (TextKey key :
        List.of(SECOND, TextKey.group(2, 0), TextKey.group(1, -1), TextKey.page(1, 0))) {
      assertThat(refusalOf(() -> editor.set(key, "x")))
          .isEqualTo(key + ": the file has no such string");
    }
    assertThat(refusalOf(() -> editor.setAll(1, List.of()))).startsWith("0x1/0: ");
  }

  @Test
  void fileMayFillTheBufferAndNotPassIt() throws IOException {
    Editor<TextFile> editor = textOf("a", "b").edit().set(TextKey.group(1, 0), "aa");

    assertThat(editor.set(SECOND, "x".repeat(39_980)).finish().toByteArray()).hasLength(40_000);
    assertThat(refusalOf(editor.set(SECOND, "x".repeat(39_981))::finish))
        .startsWith("0x1/1: the file would have 40001 bytes, 1 more than the 40000");
  }

  @Test
  void fileThatIsTooLargeAlreadyMayChangeButNotGrow() throws IOException {
    TextEditor editor = textOf("x".repeat(41_000), "b").edit();

    assertThat(editor.set(SECOND, "c").finish().stored(SECOND)).hasValue("c");
    assertThat(refusalOf(editor.set(SECOND, "cc")::finish))
        .startsWith("0x1/1: the file would have");
  }

  @Test
  void pageMayFillTwoThousandBytesAndEachThatPassesIsNamed() throws IOException {
    HelpEditor editor = helpOf(twoPages());
    assertThat(editor.set(BODY, "x".repeat(1_997)).finish().lookUp(BODY))
        .hasValue("x".repeat(1_997));

    editor.set(BODY, "x".repeat(1_998)).set(TextKey.page(2, 0), "x".repeat(2_000));

    assertThat(refusalOf(editor::finish).lines())
        .containsExactly(
            "help/1/1: the page would take 2001 bytes, 1 more than the 2000 that the game reads",
            "help/2/0: the page would take 2003 bytes, 3 more than the 2000 that the game reads");
  }

  @Test
  void pageMayHaveTwentyLinks() throws IOException {
    HelpEditor editor = helpOf(twoPages());
    String twenty = "#2a#".repeat(20);

    assertThat(editor.set(BODY, twenty).finish().stored(BODY)).hasValue(twenty);
    assertThat(refusalOf(editor.set(BODY, twenty + "#2open")::finish))
        .isEqualTo("help/1/1: the page would have 21 links; the game has room for 20");
  }

  @Test
  void faultsOfAPageThatIsLeftAloneStay() throws IOException {
    RawFile plan = twoPages().with(2, "Long", "#1a#".repeat(600));

    assertSameBytes(
        helpOf(plan).set(BODY, "new").finish().toByteArray(), plan.withString(1, 1, "new").bytes());
  }

  @Test
  void separatedPageChangesAlone() throws IOException {
    HelpEditor editor = helpOf(twoPages().alias(3, 1)).separate(3);

    assertSameBytes(
        editor.set(TextKey.page(3, 0), "Own").finish().toByteArray(),
        twoPages().with(3, "Own", "b").bytes());
  }

  @Test
  void newPageHasABodySoThatTheGameDoesNotReadOn() throws IOException {
    assertSameBytes(
        helpOf(twoPages()).separate(3).finish().toByteArray(), twoPages().with(3, "", "").bytes());
  }

  @Test
  void sharingDropsTextThatNoPageUses() throws IOException {
    assertSameBytes(
        helpOf(twoPages()).share(2, 1).finish().toByteArray(),
        RawFile.help(4).with(1, "A", "b").alias(2, 1).bytes());
  }

  @Test
  void textOfPageOneStaysFirst() throws IOException {
    HelpEditor editor = helpOf(twoPages().alias(3, 1)).share(1, 2);
    RawFile wanted = RawFile.help(4).with(2, "C", "d").alias(1, 2).with(3, "A", "b");

    assertSameBytes(editor.finish().toByteArray(), wanted.bytes());
    assertSameBytes(editor.finish().toByteArray(), wanted.bytes());
  }

  @Test
  void pagesOutsideTheFileOrWithoutTextAreRefused() throws IOException {
    HelpEditor editor = helpOf(twoPages());

    assertThat(refusalOf(() -> editor.separate(4)))
        .isEqualTo("help/4/0: the file has pages 1 to 3");
    assertThat(refusalOf(() -> editor.record(0))).isEqualTo("help/0/0: the file has pages 1 to 3");
    assertThat(refusalOf(() -> editor.share(1, 3)))
        .isEqualTo("help/1/0: page 3 has no text to share");
  }

  @Test
  void changeToARecordTouchesOnlyItsBytes() throws IOException {
    HelpEditor editor = helpOf(twoPages());
    byte[] wanted = twoPages().bytes();
    wanted[8 + 2 * 58 + 4] = 9;

    editor.record(2).setLeftSprite(9).setTextOffset(1);

    assertSameBytes(editor.finish().toByteArray(), wanted);
  }

  private static TextFile textOf(String... strings) throws IOException {
    return TextFile.parse(RawFile.text(2).with(1, strings).bytes());
  }

  private static RawFile twoPages() {
    return RawFile.help(4).with(1, "A", "b").with(2, "C", "d");
  }

  private static HelpEditor helpOf(RawFile plan) throws IOException {
    return HelpFile.parse(plan.bytes()).edit();
  }
}
