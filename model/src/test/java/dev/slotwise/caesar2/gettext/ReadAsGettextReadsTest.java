package dev.slotwise.caesar2.gettext;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.po.PoFormatException;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file must read the same as gettext's own rewriting of it, in the usual form and UTF-8. */
class ReadAsGettextReadsTest {
  private static final Tool MSGFMT = new Tool("msgfmt");
  private static final Tool MSGCAT = new Tool("msgcat");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "msgctxt\n'k'\nmsgid\n'a'\nmsgstr\n\n'b'\n'c'",
        "msgid 'a'\nmsgstr 'b # c' # 'd'\n",
        "msgctxt 'k' msgid 'a' msgstr 'b' msgid'c'msgstr'd''e'",
        "msgid 'a' msgstr 'b' #, fuzzy\nmsgid 'c' msgstr 'd'",
        "#, fuzzy no-wrap\nmsgid 'a'\nmsgstr 'b'",
        "#,\tno-wrap\tfuzzy\nmsgid 'a'\nmsgstr 'b'",
        "#! fuzzy\nmsgid 'a'\nmsgstr 'b'\n#, not-fuzzy, fuzzyish\nmsgid 'c'\nmsgstr 'd'",
        "#, fuzzy\n#~\nmsgid 'a'\nmsgstr 'b'",
        "msgid 'a' \\\nmsgstr 'b\\\nc'",
        "msgid 'a'\nmsgstr '\\x0041 \\303'\n'\\251'",
        "domain 'messages'\nmsgid 'a'\nmsgstr 'b'"
      })
  void anyLayoutOfAnEntry(String entries) throws Exception {
    assertReadAlike((header("UTF-8") + entries.replace('\'', '"')).getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource({
    "ISO-8859-1, Bär \\351, Bär é",
    "CP1252, Bär’s, Bär’s",
    "CP850, Bär \\202, Bär é",
    "SHIFT_JIS, 表, 表"
  })
  void charsetOfTheHeader(String charset, String written, String meant) throws Exception {
    String po = "# Jürgen\n" + header(charset) + "msgid \"a\"\nmsgstr \"" + written + "\"\n";
    byte[] bytes = po.getBytes(Charset.forName(charset));

    assertThat(PoReader.parse(bytes).get(1).translation()).isEqualTo(meant);
    assertReadAlike(bytes);
  }

  @Test
  void placeholderMeansUtf8AndAnUnknownCharsetIsNamed() throws IOException {
    String entry = "msgid \"é\"\nmsgstr \"\"\n";
    byte[] unknown = (header("KLINGON") + entry).getBytes(UTF_8);

    assertThat(PoReader.parse((header("CHARSET") + entry).getBytes(UTF_8)).get(1).id())
        .isEqualTo("é");
    assertThat(assertThrows(PoFormatException.class, () -> PoReader.parse(unknown)))
        .hasMessageThat()
        .startsWith("line 1: the header's charset, KLINGON, is unknown");
  }

  private void assertReadAlike(byte[] po) throws Exception {
    String file = Files.write(folder.resolve("in.po"), po).toString();
    Path usual = folder.resolve("usual.po");
    MSGFMT.run("-o", folder.resolve("out.mo").toString(), file);
    MSGCAT.run("--to-code=UTF-8", "-o", usual.toString(), file);

    assertThat(meaningOf(po)).isNotEmpty();
    assertThat(meaningOf(po)).isEqualTo(meaningOf(Files.readAllBytes(usual)));
  }

  private static List<String> meaningOf(byte[] po) throws IOException {
    return PoReader.parse(po).stream()
        .filter(entry -> !entry.isHeader())
        .map(entry -> entry.context() + "|" + entry.id() + "|" + entry.text())
        .toList();
  }

  private static String header(String charset) {
    return "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" + charset + "\\n\"\n\n";
  }
}
