package dev.slotwise.cli.naming;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.naming.Bench.bits;
import static dev.slotwise.cli.naming.Bench.bytes;
import static dev.slotwise.cli.naming.Bench.refusalOf;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What cannot be named is refused with its reason, and no source is harmed. */
class NamingRefusalsTest {
  @TempDir Path folder;

  private static final String TOLL =
"""
import dev.slotwise.*;

@Layout(size = 16, partial = true)
interface Toll {
  @Slot(offset = 0, size = 4) @Count(2) Lane lanes(int index);
  @Part(size = "4") byte[] rest();
  default int total() { return 0; }

  @Layout(size = 2, partial = true) interface Lane {}
}
""";

  private Path source() {
    return folder.resolve("Toll.java");
  }

  @Test
  void selectionOutsideOneHeadIsRefused() throws IOException {
    Bench bench = Bench.over(source(), TOLL);
    assertThat(refusalOf(() -> bench.offer(bytes(1, 2))))
        .startsWith("The selection reaches across the edge of a record in lanes.");
    assertThat(refusalOf(() -> bench.offer(bytes(15, 2))))
        .endsWith("Select bytes up to offset 15.");
    assertThat(refusalOf(() -> bench.offer(bytes(17, 1))))
        .startsWith("These bytes lie in the part rest,");
    assertThat(refusalOf(() -> bench.offer(bytes(30, 1))))
        .startsWith("No layout reaches offset 30,");
    assertThat(refusalOf(() -> bench.offer(bytes(63, 2))))
        .isEqualTo("Select one or more bytes of the file.");
  }

  @Test
  void bitsAndShapesThatMakeNoSlotAreRefused() throws IOException {
    Bench bench = Bench.over(source(), TOLL);
    assertThat(refusalOf(() -> bench.offer(bits(5, 0x05)))).contains("not one run");
    assertThat(refusalOf(() -> bench.offer(bits(5, 0)))).isEqualTo("Select one or more bits.");
    assertThat(refusalOf(() -> bench.offer(bits(5, 256)))).contains("from 0 to 255");
    assertThat(refusalOf(() -> bench.offer(bits(5, 1, 0, 0, 0, 0, 0, 0, 0, 1))))
        .contains("within 8 bytes");
    assertThat(refusalOf(() -> bench.offer(new Selection(5, 2, List.of(1, 2), "2"))))
        .contains("same bits");
    assertThat(refusalOf(() -> bench.offer(new Selection(5, 8, List.of(), "3"))))
        .contains("8 bytes, which 3 elements cannot share evenly");
    assertThat(refusalOf(() -> bench.offer(new Selection(5, 8, List.of(), "2 by 2"))))
        .contains("is not a shape");
    assertThat(refusalOf(() -> bench.offer(new Selection(5, 8, List.of(), "1,1,1,1,1"))))
        .contains("at most 4");
  }

  @Test
  void badNameOrReadingWritesNothing() throws IOException {
    Bench bench = Bench.over(source(), TOLL);
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "")))
        .isEqualTo("Give the slot a name.");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "a(); int b")))
        .contains("is not a Java name");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "class"))).contains("keyword");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "lanes")))
        .startsWith("Toll has lanes already.");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u16-le", "fee"))).contains("is no reading");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "total")))
        .contains("would not compile");
    assertThat(refusalOf(() -> bench.name(bytes(5, 1), "u8", "hashCode")))
        .contains("would not compile");
    assertThat(Files.readString(source())).isEqualTo(TOLL);
  }

  @Test
  void schemaAloneCannotBeRefined() throws IOException {
    Path schema =
        Files.writeString(
            folder.resolve("Toll.slotwise.json"), SchemaWriter.toJson(Framing.oneGap(4)));
    Bench bench = new Bench(folder, Optional.of(schema.toString()), new byte[4]);
    assertThat(refusalOf(() -> bench.offer(bytes(0, 1)))).contains("no classes to refine");
    assertThat(bench.workshop.files()).containsExactly(schema);
  }

  @Test
  void sourceThatChangedMeanwhileIsNotOverwritten() throws IOException {
    Bench bench = Bench.over(source(), TOLL);
    Workshop.Naming naming = bench.prepare(bytes(5, 1), "u8", "fee");
    Files.writeString(source(), TOLL + "// mine");
    assertThat(refusalOf(naming::apply)).startsWith("Toll.java has changed meanwhile");
    Files.writeString(source(), TOLL);
    naming.apply();
    String edited = Files.readString(source()) + "// mine";
    Files.writeString(source(), edited);
    assertThat(refusalOf(naming::revert)).startsWith("Toll.java has changed meanwhile");
    assertThat(Files.readString(source())).isEqualTo(edited);
  }

  @Test
  void fileThatAppearedMeanwhileIsNotReplaced() throws IOException {
    Workshop.Naming naming =
        new Bench(folder, Optional.empty(), new byte[4]).prepare(bytes(0, 1), "u8", "fee");
    Path mine = Files.writeString(folder.resolve("MyCity.java"), "mine");
    assertThat(refusalOf(naming::apply)).contains("is not replaced");
    assertThat(Files.readString(mine)).isEqualTo("mine");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkAndModeSurviveANameAndItsUndo() throws IOException {
    Path real =
        Files.writeString(Files.createDirectory(folder.resolve("real")).resolve("Toll.java"), TOLL);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Files.createSymbolicLink(source(), real);
    Workshop.Naming naming = Bench.over(source(), TOLL).name(bytes(5, 1), "u8", "fee");
    assertThat(Files.readString(real)).contains("int fee();");
    naming.revert();
    assertThat(Files.readString(real)).isEqualTo(TOLL);
    assertThat(Files.isSymbolicLink(source())).isTrue();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void brokenSourcesAreStillWatched() throws IOException {
    Path header = Files.writeString(folder.resolve("Header.java"), "interface Header { oops }");
    Files.writeString(
        source(),
        "@dev.slotwise.Layout(size = 1, partial = true) interface Toll extends Header {}");
    Workshop workshop = Bench.unloaded(folder, Optional.of(source().toString()));
    assertThat(refusalOf(workshop::load)).startsWith("Header.java:1:");
    assertThat(workshop.source()).hasValue(source());
    assertThat(workshop.files()).containsAtLeast(source(), header.toRealPath());
  }
}
