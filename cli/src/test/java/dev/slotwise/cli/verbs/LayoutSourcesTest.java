package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What --layout takes as a source or a schema, and how it refuses the rest. */
class LayoutSourcesTest extends ProbeFiles {
  private static final String IMPORTS =
      "import dev.slotwise.Endian; import dev.slotwise.Layout; import dev.slotwise.Slot;\n";
  private static final String SLOT = "@Slot(offset = 0, size = 2) short b();";
  private static final String BOM = Character.toString(0xFEFF);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Slot(offset = 0, size = 2) @Bits(0xF0) short b();  | cannot find symbol: class Bits, in interface Hdr
          @Slot(offset = 0, size = 2, endian = 1) short b();  | cannot find symbol: method endian()
          @Override @Slot(offset = 0, size = 2) short b();    | method does not override
          @Slot(offset = 0, size = 2) short b()               | ';' expected
          """)
  void sourceThatDoesNotCompileIsRefusedInEveryForm(String member, String error)
      throws IOException {
    Path header = layout("Hdr", member);
    Path outer = layout("Outer", "@Slot(offset = 0, size = 2) Hdr hdr();");
    Path data = Files.write(folder.resolve("v.bin"), new byte[] {0x21, 0x43});

    for (Object form : List.of(header, header + ":Hdr", outer, outer + ":Hdr")) {
      assertThat(slotwise("set", data, "b=3", "--layout", form).trouble())
          .startsWith("slotwise: Hdr.java:3: " + error);
    }
    assertThat(Files.readAllBytes(data)).isEqualTo(new byte[] {0x21, 0x43});
  }

  @Test
  void errorInAMethodBodyPassesInEveryForm() throws IOException {
    Path header = layout("Hdr", SLOT + " default int twice() { return Absent.twice(b()); }");
    Path outer = layout("Outer", "@Slot(offset = 0, size = 2) Hdr hdr();");

    assertThat(slotwise("where", 0, "-l", header).fine()).startsWith("b ");
    assertThat(slotwise("where", 0, "-l", header + ":Hdr").fine()).startsWith("b ");
    assertThat(slotwise("where", 0, "-l", outer).fine()).startsWith("hdr.b ");
  }

  @Test
  void sourceMayNameOnlyTheBindingsOfAnother() throws IOException {
    layout("Cart", SLOT);
    Path yard =
        layout(
            "Yard",
            "@Slot(offset = 0, size = CartOffsets.SIZE) byte[] raw();"
                + " default CartReader cart() { return CartReader.wrap(raw()); }");

    assertThat(slotwise("where", 0, "-l", yard).fine()).startsWith("raw");
  }

  @Test
  void layoutThatAFileMerelyUsesIsNotTakenForIt() throws IOException {
    layout("Cart", SLOT);
    Path plain =
        write("Yard.java", IMPORTS + "interface Yard { @Slot(offset = 4, size = 2) Cart cart(); }");

    assertThat(slotwise("where", 0, "-l", plain).trouble()).endsWith("no layout is in it");
  }

  @Test
  void sourceMayLieInAModule() throws IOException {
    write("module-info.java", "module farm { requires static dev.slotwise; requires absent; }");
    Path barn =
        write(
            "a/Barn.java",
            "package a; "
                + IMPORTS
                + "@Layout(size = 1) interface Barn { @Slot(offset = 0, size = 1) byte hay(); }");
    String cell = "../model/src/main/java/dev/slotwise/caesar2/save/CityCell.java";

    assertThat(slotwise("where", 0, "-l", barn).fine()).startsWith("hay");
    assertThat(slotwise("compare", "../model/target/classes:CityCell", cell).fine())
        .isEqualTo("No difference.\n");
  }

  @Test
  void libraryIsFoundThroughTheClassPath() throws IOException {
    Path library =
        compiled(
            "lib/Sizes.java", "package lib; public class Sizes { public static final int B = 2; }");
    Path header = layout("Hdr", "@Slot(offset = 0, size = lib.Sizes.B) short b();");
    String both = "target" + File.pathSeparator + library;

    assertThat(slotwise("where", 0, "-l", header).trouble()).contains("--class-path");
    assertThat(slotwise("where", 1, "-l", header, "--class-path", both).fine()).startsWith("b ");
    assertThat(slotwise("export", "-f", "c", "-l", header, "--class-path", library).fine())
        .contains("int16_t b;");
    assertThat(slotwise("compare", header, header, "--class-path", library).fine())
        .isEqualTo("No difference.\n");
    assertThat(slotwise("where", 0, "-l", header, "--class-path", "absent.jar").trouble())
        .contains("absent.jar\": no such jar or folder");
    assertThat(slotwise("where", 0, "-l", header, "--class-path", write("bad.jar", "no")).trouble())
        .contains("bad.jar");
  }

  @Test
  void sourceCountsAndNotANewerClassOfItsName() throws IOException {
    Path classes = compiled("Sizes.java", "class Sizes { static final int B = 1; }");
    Files.setLastModifiedTime(
        write("Sizes.java", "class Sizes { static final int B = 2; }"), FileTime.fromMillis(0));
    Path header = layout("Hdr", "@Slot(offset = 0, size = Sizes.B) byte[] b();");

    assertThat(slotwise("where", 1, "-l", header, "--class-path", classes).fine()).startsWith("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"elf.c", "elf", "elf.jar", "elf.json"})
  void fileThatIsNoLayoutIsToldTheForms(String name) throws IOException {
    Path other = write(name, "#include <stdint.h>\nconst char *a = \"b\";\n");

    assertThat(slotwise("where", 0, "-l", other).trouble())
        .endsWith(
            "a layout is a schema's JSON file, a .java, .h or .ksy file, JAR_OR_DIR:qualified.Name, or a built-in one such as png or caesar2-save");
  }

  @Test
  void schemaSavedOnWindowsWorksOrNamesItsCharset() throws IOException {
    String text = BOM + Files.readString(SCHEMA).replace("\n", "\r\n");
    Path schema = Files.writeString(folder.resolve("probe.txt"), text);
    Path wide = Files.writeString(folder.resolve("probe.json"), text, StandardCharsets.UTF_16LE);

    assertThat(slotwise("where", 2, "-l", schema).fine()).startsWith("depth");
    assertThat(slotwise("where", 2, "-l", wide).trouble()).contains("in UTF-8");
  }

  @Test
  void sourceInAnotherEncodingIsExplained() throws IOException {
    Path header = layout("Hdr", SLOT + " /* été */");
    String text = Files.readString(header);

    Files.writeString(header, BOM + text);
    assertThat(slotwise("where", 0, "-l", header).trouble())
        .contains("Hdr.java:1: javac refuses a byte order mark");
    Files.writeString(header, text, StandardCharsets.ISO_8859_1);
    assertThat(slotwise("where", 0, "-l", header).trouble())
        .contains("Hdr.java:3: unmappable character (0xE9) for encoding UTF-8");
  }

  @Test
  void bindingThatCannotBeWrittenShowsNoTemporaryFolder() throws IOException {
    String name = "N".repeat(250);

    String message = slotwise("where", 0, "-l", layout(name, SLOT)).trouble();

    assertThat(message).contains("[slotwise:output]");
    assertThat(message).doesNotContain(File.separator);
  }

  private Path compiled(String name, String text) throws IOException {
    Path classes = folder.resolve("classes");
    String[] arguments = {
      "-proc:none", "-d", classes.toString(), write("elsewhere/" + name, text).toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isEqualTo(0);
    return classes;
  }

  /** Writes a layout of two bytes, whose members stand on line 3. */
  private Path layout(String name, String members) throws IOException {
    return write(
        name + ".java",
        IMPORTS
            + "@Layout(size = 2, order = Endian.LITTLE_ENDIAN) interface "
            + name
            + " {\n"
            + members
            + " }");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
