package dev.slotwise.convert.imports.c;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.convert.imports.c.Importer.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bad headers and options get a message that names the cause. */
class RefusedHeadersTest {
  @TempDir Path folder;

  @BeforeAll
  static void requireClang() throws Exception {
    Importer.requireClang();
  }

  private static final String SHIP = "struct ship { int crew; };";

  @Test
  void aHeaderThatDoesNotCompileGivesClangsMessage() {
    assertThat(importer().refusal("struct ship {\n  mast_t mast;\n};"))
        .startsWith("Clang cannot compile ship.h:\nship.h:2:3: error: unknown type name 'mast_t'");
  }

  @Test
  void clangsMessageCannotActOnATerminal() {
    assertThat(importer().refusal("#error \u001B[2J")).doesNotContain("\u001B");
  }

  @Test
  void aMissingIncludeSaysWhichOptionHelps() {
    assertThat(importer().refusal("#include <mast.h>"))
        .contains("Name the folder of the missing header with -I.");
  }

  @Test
  void withoutClangTheMessageSaysHowToGetIt() {
    assertThat(importer().clang(folder.resolve("clang").toString()).refusal(SHIP))
        .contains("apt install clang");
  }

  @Test
  void aHeaderWithoutStructsIsRefused() {
    assertThat(importer().refusal("int crew;"))
        .isEqualTo("ship.h defines no struct or union that has a name.");
  }

  @Test
  void aBinaryFileIsRefused() {
    assertThat(importer().refusal("MZ\0\0"))
        .startsWith("ship.h has NUL bytes, so it is no C source.");
  }

  @Test
  void badOptionsAreNamed() {
    assertThat(importer().target("vax").refusal(SHIP)).startsWith("Clang knows no target \"vax\".");
    assertThat(importer().pack(3).refusal(SHIP)).isEqualTo("--pack is 1, 2, 4, 8 or 16, not 3.");
    assertThat(importer().charset("Runic").refusal(SHIP))
        .startsWith("The charset \"Runic\" of char[] is unknown.");
    assertThat(importer().include(folder.resolve("none")).refusal(SHIP))
        .isEqualTo("There is no folder none to include from.");
  }

  @Test
  void noNameOrValueBecomesAnOption() throws IOException {
    assertThat(importer().define("-v").refusal(SHIP))
        .isEqualTo("\"-v\" defines no macro. Write NAME or NAME=value.");
    assertThat(importer().define("").refusal(SHIP)).contains("defines no macro");
    assertThat(importer().target("-v").refusal(SHIP)).startsWith("Clang knows no target");
    assertThat(names(importer().read(Files.writeString(folder.resolve("-v @a;b.h"), SHIP))))
        .containsExactly("Ship");
  }

  private Importer importer() {
    return new Importer(folder);
  }
}
