package dev.slotwise.cli.naming;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.naming.Bench.bytes;

import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first name creates a source, and later ones extend it. */
class NewSourcesTest {
  @TempDir Path folder;

  @Test
  void firstNameStartsAPartialLayoutInItsByteOrder() throws IOException {
    Bench bench =
        new Bench(
            folder,
            Optional.empty(),
            HexFormat.of().parseHex("000003e8" + "010203040506070809" + "0a0b0c"));
    assertThat(bench.offer(bytes(0, 4)).target()).isEqualTo("Creates MyCity.java");
    bench.name(bytes(0, 4), "i32-be", "funds", "In dollars.");
    bench.name(new Selection(4, 12, List.of(), "2 x 2"), "record[2x2]", "map");
    Offer inCell = bench.offer(bytes(8, 1));
    assertThat(inCell.records()).isEqualTo(4);
    assertThat(inCell.readings().get(0).values()).containsExactly("5", "2", "8", "11").inOrder();
    assertThat(inCell.readings().get(0).summary()).isEqualTo("2 to 11, 4 different");
    assertThat(bench.name(bytes(8, 1), "u8", "height").path()).isEqualTo("map[0][1].height");
    assertThat(bench.document().value("funds").asLong()).isEqualTo(1000);
    assertThat(read("MyCity.java"))
        .isEqualTo(
"""
import dev.slotwise.Count;
import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

@Layout(size = 16, order = Endian.BIG_ENDIAN, partial = true)
public interface MyCity {
  /** In dollars. */
  @Slot(offset = 0, size = 4) int funds();

  @Slot(offset = 4, size = 12) @Count({2, 2}) MapCell map(int y, int x);

  @Layout(size = 3, order = Endian.BIG_ENDIAN, partial = true)
  interface MapCell {
    @Slot(offset = 1, size = 1) @Unsigned int height();
  }
}
""");
  }

  @Test
  void fileThatExistsIsLeftAndUndoDeletesTheNewOne() throws IOException {
    Files.writeString(folder.resolve("mycity.java"), "mine");
    Bench bench = new Bench(folder, Optional.empty(), new byte[4]);
    Workshop.Naming naming = bench.name(bytes(0, 1), "u8", "level");
    Path created = folder.toRealPath().resolve("MyCity2.java");
    assertThat(bench.workshop.source()).hasValue(created);
    assertThat(naming.revert()).isEmpty();
    assertThat(Files.exists(created)).isFalse();
    assertThat(bench.workshop.source()).isEmpty();
    assertThat(bench.workshop.load()).isEmpty();
    assertThat(naming.apply().name().localName()).isEqualTo("MyCity2");
    assertThat(read("mycity.java")).isEqualTo("mine");
  }

  @Test
  void sourceOfAnEarlierRunIsPointedOut() throws IOException {
    Files.writeString(folder.resolve("MyCity.java"), "mine");
    assertThat(new Bench(folder, Optional.empty(), new byte[4]).offer(bytes(0, 1)).note())
        .contains("--layout MyCity.java");
  }

  @Test
  void builtInLayoutIsRefinedFromTheRootDown() throws IOException {
    Bench bench = new Bench(folder, Optional.of("caesar2-save"), new byte[225_745]);
    Workshop.Naming first = bench.name(bytes(178_395 + 13, 1), "boolean", "explored");
    Workshop.Naming second = bench.name(bytes(221_745, 1), "bytes", "low");
    assertThat(first.path()).isEqualTo("state.regionMap[0][1].explored");
    assertThat(read("MySaveGame.java"))
        .isEqualTo(
"""
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.GameState;
import dev.slotwise.caesar2.save.History;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.RegionCell;
import dev.slotwise.caesar2.save.SaveGame;

@Layout(size = 225745)
public interface MySaveGame extends SaveGame {
  @Override MyGameState state();

  @Override MyHistory history();

  @Layout(size = 221745)
  interface MyGameState extends GameState {
    @Override MyRegionCell regionMap(int y, int x);
  }

  @Layout(size = 8)
  interface MyRegionCell extends RegionCell {
    @Slot(offset = 5, size = 1) boolean explored();
  }

  @Layout(size = 4000)
  interface MyHistory extends History {
    @Override MyHistoryRow rows(int index);
  }

  @Layout(size = 20)
  interface MyHistoryRow extends HistoryRow {
    @Slot(offset = 0, size = 1) @Overlay byte[] low();
  }
}
""");
    second.revert();
    assertThat(first.revert().orElseThrow().name().localName()).isEqualTo("SaveGame");
  }

  @Test
  void partsAndSecondReadingsAreNarrowed() throws IOException {
    byte[] png =
        HexFormat.of()
            .parseHex(
                "89504e470d0a1a0a"
                    + "0000000d49484452"
                    + "00000001000000010800000000"
                    + "3a7e9b55"
                    + "0000000049454e44ae426082");
    Bench bench = new Bench(folder, Optional.of("png"), png);
    String path = bench.name(bytes(18, 2), "u16-be", "low").path();
    assertThat(bench.document().value(path).asLong()).isEqualTo(1);
    assertThat(read("MyPng.java")).contains("  @Override List<? extends MyChunk> chunks();\n");
    assertThat(read("MyPng.java"))
        .contains("    @Override Optional<? extends MyImageHeader> header();\n");
  }

  @Test
  void folderOfClassesJoinsTheClassPath() throws IOException {
    Path source =
        Files.writeString(
            Files.createDirectory(folder.resolve("src")).resolve("Toll.java"),
            "package road; @dev.slotwise.Layout(size = 2, partial = true) public interface Toll {}");
    Path classes = Files.createDirectory(folder.resolve("classes"));
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-processor",
                "dev.slotwise.processor.SlotwiseProcessor",
                "-d",
                classes.toString(),
                source.toString());
    assertThat(status).isEqualTo(0);
    Bench bench = new Bench(folder, Optional.of(classes + ":road.Toll"), new byte[2]);
    bench.name(bytes(1, 1), "boolean", "open");
    assertThat(bench.workshop.load().orElseThrow().parents())
        .containsExactly(QualifiedName.of("road", "Toll"));
  }

  @Test
  void typeIsNamedAfterAnyFile() {
    assertThat(
            Stream.of("CITY1.SAV", "2nd try.bin", "cafe_menu", ".hidden", "---")
                .map(name -> NewNames.typeFor(Path.of(name)))
                .toList())
        .containsExactly("City1", "Data2ndTry", "CafeMenu", "Hidden", "Data")
        .inOrder();
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name)).replace(System.lineSeparator(), "\n");
  }
}
