package dev.slotwise.convert.imports.c;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.convert.imports.c.Importer.layout;
import static dev.slotwise.convert.imports.c.Importer.lines;
import static dev.slotwise.convert.imports.c.Importer.member;
import static dev.slotwise.convert.imports.c.Importer.names;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which structs are imported, under which names, and for which target. */
class ChosenStructsTest {
  @TempDir Path folder;

  @BeforeAll
  static void requireClang() throws Exception {
    Importer.requireClang();
  }

  private static final String FLEET =
      """
      typedef struct ship_log ship_log_t;
      struct ship_log { int days; };
      typedef struct _tagSHIP { ship_log_t log; struct ship_log spare; } ship_t;
      struct crate { int tons; };
      struct port { struct crate crates[2]; };
      """;

  @Test
  void theLastStructThatNoOtherHoldsComesFirst() throws IOException {
    assertThat(names(importer().read(FLEET)))
        .containsExactly("Port", "ShipLog", "Ship", "Crate")
        .inOrder();
  }

  @Test
  void structsArePickedByTagOrTypedefName() throws IOException {
    assertThat(names(importer().structs("_tagSHIP", "ship_log_t", "struct ship_log").read(FLEET)))
        .containsExactly("Ship", "ShipLog")
        .inOrder();
  }

  @Test
  void aMistypedNameGetsASuggestion() {
    assertThat(importer().structs("prot").refusal(FLEET))
        .isEqualTo("ship.h has no struct or union \"prot\"; did you mean port?");
  }

  @Test
  void includedStructsComeOnlyWhereTheyAreUsed() throws IOException {
    Path parts = Files.createDirectory(folder.resolve("parts"));
    Files.writeString(
        parts.resolve("mast.h"), "struct mast { int height[MASTS]; }; struct oar { int length; };");
    Imported imported =
        importer()
            .include(parts)
            .define("MASTS=3")
            .read("#include <mast.h>\nstruct ship { struct mast mast; };");
    assertThat(names(imported)).containsExactly("Ship");
    assertThat(layout(imported, "Mast").size()).isEqualTo(12);
  }

  @Test
  void aHeaderWithoutStructsStandsForItsNamesake() throws IOException {
    Files.writeString(folder.resolve("oar.h"), "struct oar { int length; };");
    Files.writeString(
        Files.createDirectory(folder.resolve("bits")).resolve("ship.h"),
        "struct ship { int crew; };");
    assertThat(names(importer().read("#include \"bits/ship.h\"\n#include \"oar.h\"\n")))
        .containsExactly("Ship");
    assertThat(names(importer().read("#include \"oar.h\"\n"))).containsExactly("Oar");
  }

  @Test
  void aStructWithoutALayoutStopsNoOtherUnlessItIsAskedFor() throws IOException {
    String header =
        """
        struct secret;
        struct empty {};
        struct sea { char water[0x50000000]; };
        struct ship { int crew; };
        """;
    Imported imported = importer().read(header);
    assertThat(names(imported)).containsExactly("Ship");
    assertThat(importer().remarks(imported))
        .containsExactly(
            "These are declared but never defined, so they have no layout: secret.",
            "ship.h:2: empty cannot be imported: it has no bytes.",
            "ship.h:3: sea cannot be imported: it has 1342177280 bytes; the limit is 1073741824.");
    assertThat(importer().structs("ship", "empty").refusal(header))
        .isEqualTo("ship.h:2: empty cannot be imported: it has no bytes.");
  }

  @ParameterizedTest
  @CsvSource({
    "x86-64, 32",
    "msvc64, 24",
    "arm, 16",
    "dos, 10",
    "avr, 9",
    "powerpc64-linux-gnu, 32"
  })
  void theTargetDecidesSizesAndNeedsNoSystemHeaders(String target, int size) throws IOException {
    Layout ship =
        importer()
            .target(target)
            .main(
                """
        #include <stddef.h>
        #include <stdint.h>
        struct ship { uint8_t flag; long tons; size_t length; int crew; };
        """);
    assertThat(ship.size()).isEqualTo(size);
  }

  @Test
  void aDosHeaderAndWhatItIncludesEndAtCtrlZ() throws IOException {
    Files.writeString(folder.resolve("mast.h"), "struct mast { int feet; /* Tall. */ };\r\n\u001A");
    Imported imported =
        importer()
            .target("dos")
            .read("#include \"mast.h\"\r\nstruct ship { struct mast mast; };\r\n\u001A\0\0");
    assertThat(member(layout(imported, "Mast"), "feet").doc()).isEqualTo("Tall.");
  }

  @Test
  void dosSaysWhatStandsInAndRefusesFarPointers() throws IOException {
    Imported imported =
        importer()
            .target("dos")
            .pack(1)
            .read(
                """
        typedef char far *text;
        struct sign { text words; };
        struct ship { char mark; char near *name; char hold[40000]; };
        """);
    assertThat(lines(layout(imported, "Ship")))
        .containsExactly(
            "@Slot(offset = 0, size = 1) @Signed int mark();",
            "@Slot(offset = 1, size = 2) @Unsigned @Hex int name();",
            "@Slot(offset = 3, size = 40000) @Text(charset = \"ISO-8859-1\") String hold();");
    assertThat(imported.remarks().get(0))
        .startsWith("Clang has no 16-bit x86, so MSP430 stands in");
    assertThat(importer().remarks(imported).get(2))
        .startsWith("ship.h:2: sign cannot be imported: the member words is a far pointer");
  }

  @Test
  void dosRefusesALongDoubleSinceItsStandInHasAnotherSize() throws IOException {
    Imported imported =
        importer()
            .target("dos")
            .read(
                """
        typedef long double real;
        struct scale { real weights[2]; int after; };
        struct ship { double tons; };
        """);
    assertThat(Importer.names(imported)).containsExactly("Ship");
    assertThat(importer().remarks(imported).get(1))
        .startsWith("ship.h:2: scale cannot be imported: the member weights is a long double");
  }

  private Importer importer() {
    return new Importer(folder);
  }
}
