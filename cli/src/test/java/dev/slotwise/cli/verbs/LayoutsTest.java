package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The forms of --layout, and files that do not fit. */
class LayoutsTest extends ProbeFiles {
  @Test
  void sourceUnderANameThatJavacRefusesIsExplained() throws IOException {
    Path source = Files.writeString(folder.resolve("LOUD.JAVA"), "interface LOUD {}");
    Path link = Files.createSymbolicLink(folder.resolve("Link.java"), source);

    assertThat(slotwise("where", 0, "-l", source).trouble()).contains("in lower case");
    assertThat(slotwise("where", 0, "-l", link).trouble()).contains("in lower case");
  }

  @Test
  void compiledLayoutIsFoundInAFolderOrAJar() {
    Path jar = folder.resolve("app.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            jar.toString(),
            "-C",
            "target/test-classes",
            "dev/slotwise/cli/verbs");

    assertThat(
            slotwise("where", 2, "-l", "target/test-classes:dev.slotwise.cli.verbs.Probe").fine())
        .startsWith("depth");
    assertThat(slotwise("where", 0, "-l", jar + ":dev.slotwise.cli.verbs.Probe.Cell").fine())
        .startsWith("height");
    assertThat(slotwise("where", 2, "-l", jar + ":Probe").fine()).startsWith("depth");
    assertThat(slotwise("where", 2, "-l", jar + ":dev.slotwise.cli.verbs.Prob").trouble())
        .contains("did you mean dev.slotwise.cli.verbs.Probe?");
    assertThat(slotwise("where", 2, "-l", jar).trouble()).contains("name one of its layouts");
  }

  @Test
  void sourceBringsInTheSourcesThatItNamesAndNoOthers() throws IOException {
    source(
        "a/Farm.java",
        "package a; @dev.slotwise.Layout(size = 1) interface Farm { @dev.slotwise.Slot(offset = 0, size = 1) b.Cell cell(); }");
    source(
        "b/Cell.java",
        "package b; @dev.slotwise.Layout(size = 1) public interface Cell { @dev.slotwise.Slot(offset = 0, size = 1) Crop crop(); }");
    source("b/Crop.java", "package b; public enum Crop { @dev.slotwise.Code(1) WHEAT }");
    source("a/Broken.java", "this is not Java");

    assertThat(slotwise("where", 0, "-l", folder.resolve("a/Farm.java")).fine())
        .isEqualTo("cell.crop  at 0, Crop\n");
  }

  @Test
  void sourceMayRefineTheGamesModel() throws IOException {
    Path mine =
        source(
            "MyCell.java",
            "import dev.slotwise.*;\r\n@Layout(size = 8) interface MyCell extends dev.slotwise.caesar2.save.RegionCell {\r\n @Slot(offset = 5, size = 1) boolean explored(); }");

    assertThat(slotwise("where", 5, "-l", mine).fine()).startsWith("explored");
  }

  @Test
  void mistakeInSourceIsOneLine() throws IOException {
    Path toll =
        source(
            "Toll.java",
            "import dev.slotwise.*;\n@Layout(size = 2) interface Toll { @Slot(offset = 0, size = 1) byte gate(); }");

    assertThat(slotwise("where", 0, "-l", toll).trouble())
        .startsWith("slotwise: Toll.java:2: [slotwise:total]");
    assertThat(slotwise("where", 0, "-l", source("Plain.java", "class Plain {}")).trouble())
        .contains("no layout");
    assertThat(slotwise("where", 0, "-l", source("Bad.java", "interface {")).trouble())
        .contains("Bad.java:1:");
  }

  @Test
  void brokenOrNewerSchemaIsNamed() throws IOException {
    String schema = Files.readString(SCHEMA);

    assertThat(withSchema(schema.replace("\"format\": 1", "\"format\": 99")))
        .contains("use a newer Slotwise");
    assertThat(withSchema(schema.substring(0, 200))).contains("not valid JSON");
    assertThat(withSchema(schema.replace("\"offset\": 16", "\"offset\": 17")))
        .contains("[slotwise:overlap]");
    assertThat(withSchema(schema.replace("\"count\": 16", "\"count\": 0")))
        .contains("[slotwise:count]");
    assertThat(withSchema("[".repeat(100_000))).contains("not a Slotwise schema");
    assertThat(withSchema("")).contains("not a Slotwise schema");
  }

  @Test
  void fileThatDoesNotFitIsNamed() throws IOException {
    assertThat(slotwise("show", embedded(), LAYOUT).trouble())
        .contains("longer.bin: the file has 53 bytes; Probe takes 48 bytes (use --at");
    assertThat(slotwise("show", embedded(), "--at", 6, LAYOUT).trouble())
        .contains("takes 48 bytes from offset 6");
    assertThat(slotwise("show", fileWith(0, "58"), LAYOUT).trouble())
        .contains("not a Probe: offset 0 holds 58 52, and not the magic 50 52");
    assertThat(slotwise("show", folder, LAYOUT).trouble()).contains("a folder");
    assertThat(slotwise("show", folder.resolve("none"), LAYOUT).trouble()).contains("no such file");
    assertThat(slotwise("check", file).trouble()).contains("give --layout");
  }

  @Test
  void filesOfTheGameAreRecognised() throws IOException {
    Path save =
        Files.write(
            folder.resolve("ROME.SAV"),
            ByteBuffer.allocate(225_745).put(207_328, new byte[] {0x45, -1, -1, -1}).array());
    Path history = Files.write(folder.resolve("HISTORY.DAT"), new byte[4_000]);
    Path port =
        Files.write(folder.resolve("PORT.SAV"), "....C2SV".getBytes(StandardCharsets.US_ASCII));

    assertThat(slotwise("show", save, "state.year", "--json").fine()).isEqualTo("-187\n");
    assertThat(slotwise("show", history, "rows[199].year", "--json").fine()).isEqualTo("0\n");
    assertThat(slotwise("show", port).trouble()).contains("C2SV");
  }

  private String withSchema(String json) throws IOException {
    return slotwise("show", file, "-l", source("edited.json", json)).trouble();
  }

  private Path source(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
