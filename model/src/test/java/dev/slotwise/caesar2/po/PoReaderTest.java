package dev.slotwise.caesar2.po;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoReaderTest {
  private static final String FILE =
      """
      # A translator's comment
      msgid ""
      msgstr "Language: de\\n"

      #, fuzzy
      #. Of the obsolete entry
      #~| msgid "older"
      #~ msgid "old"
      #~ msgstr "alt"

      #. A note
      #: somewhere:1
      msgctxt "one"
      msgid ""
        "wrap" "ped "
      "line"
      msgstr "Bär"
      #, no-wrap, fuzzy
      #| msgid "before"
      msgid "two"
      msgstr "zwei"
      """;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", " \t\n"})
  void entriesAreReadWhateverEndsTheLinesWithOrWithoutABom(String lineEnd) throws IOException {
    for (String bom : List.of("", "\uFEFF")) {
      assertThat(parse(bom + FILE.strip().replace("\n", lineEnd)))
          .containsExactly(
              new PoEntry(
                  Optional.empty(),
                  "",
                  "Language: de\n",
                  false,
                  List.of(),
                  OptionalInt.of(2),
                  new TreeMap<>(Map.of(3, "Language: de\n"))),
              new PoEntry(
                  Optional.of("one"),
                  "wrapped line",
                  "Bär",
                  false,
                  List.of("A note"),
                  OptionalInt.of(13),
                  new TreeMap<>(Map.of(17, "Bär"))),
              new PoEntry(
                  Optional.empty(),
                  "two",
                  "zwei",
                  true,
                  List.of(),
                  OptionalInt.of(20),
                  new TreeMap<>(Map.of(20, "two"))))
          .inOrder();
    }
  }

  @Test
  void escapesAreThoseOfC() throws IOException {
    assertThat(
            parse("msgid \"\\n\\t\\r\\\\\\\"\\a\\b\\f\\v\\101\\x42\\7\"\nmsgstr \"\"").get(0).id())
        .isEqualTo("\n\t\r\\\"\007\b\f\013AB\007");
  }

  @Test
  void escapedBytesAreUtf8EvenAcrossLines() throws IOException {
    assertThat(parse("msgid \"\\303\"\n\"\\251 \\xc3\\xa4\"\nmsgstr \"\"").get(0).id())
        .isEqualTo("é ä");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "msgid \"a\"|line 1: the entry has no msgstr",
        "msgid \"a\";msgstr \"b|line 2: the string has no closing quote",
        "msgid \"a\";msgstr \"b\"c\"|line 2: text follows the closing quote",
        "msgid \"a\\q\"|line 1: unknown escape",
        "msgid \"a\\777\"|line 1: unknown escape",
        "msgid \"a\\|line 1: unknown escape",
        "msgid “a”|line 1: expected a string in straight double quotes",
        ";msgid \"\\351\";msgstr \"\"|line 2: the text is not UTF-8",
        "msgstr \"a\"|line 1: an entry is msgctxt, msgid and msgstr",
        "msgid \"a\";msgctxt \"b\"|line 2: an entry is msgctxt, msgid and msgstr",
        "msgid \"a\";msgid_plural \"b\"|line 2: the game's text has no plural forms",
        "msgid \"a\";msgstr[0] \"b\"|line 2: the game's text has no plural forms",
        ";;\"a\"|line 3: a string stands outside any entry",
        "<<<<<<< HEAD|line 1: expected msgctxt"
      })
  void faultIsToldWithItsLine(String lines, String message) {
    assertThat(faultOf(lines.replace(';', '\n').getBytes(UTF_8))).startsWith(message);
  }

  @Test
  void otherEncodingsAreRefusedAtTheirFirstOddByte() {
    assertThat(faultOf(FILE.getBytes(ISO_8859_1))).startsWith("line 17: the text is not UTF-8");
    assertThat(faultOf(FILE.replace('\n', '\r').getBytes(ISO_8859_1))).startsWith("line 17: ");
    assertThat(faultOf(FILE.getBytes(UTF_16))).startsWith("line 1: the text is not UTF-8");
  }

  private static List<PoEntry> parse(String text) throws IOException {
    return PoReader.parse(text.getBytes(UTF_8));
  }

  private static String faultOf(byte[] bytes) {
    return assertThrows(PoFormatException.class, () -> PoReader.parse(bytes)).getMessage();
  }
}
