package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kaitai's parsers follow the parts of an export to the values that {@code inspect} finds. */
class KaitaiReadsWholeFilesTest {
  private static final Path FIXTURES = Path.of("../convert/src/test/resources");

  @TempDir Path folder;

  @Test
  void everyKindOfPartIsReadInBothByteOrders() throws Exception {
    Layout depot = compile("Depot", Files.readString(FIXTURES.resolve("Depot.java.txt")));
    List<Specimen> specimens = new ArrayList<>();
    for (String order : List.of("big", "little")) {
      String annotated = Files.readString(FIXTURES.resolve("Depot-" + order + ".hex"));
      specimens.add(
          Specimen.inspected(
              order, depot, HexFormat.of().parseHex(annotated.replaceAll(" .*\\R", "")), folder));
    }

    assertThat(specimens.get(0).probes().stream().map(Probe::path).toList())
        .containsAtLeast(
            "crates 1 total", "lid nextSeal", "toll", "names #", "annex link next label");
    KaitaiParsers.assertReadAlike(specimens, folder);
  }

  /**
   * Kaitai's Java calculates in an int, and its JavaScript shifts in one and rounds quotients down.
   */
  @Test
  void arithmeticOnWideAndNegativeNumbersIsJavas() throws Exception {
    List<String> expressions =
        List.of(
            "s * w",
            "s + s - u",
            "-s",
            "~u",
            "s / w",
            "u / w",
            "s / 7",
            "s % w",
            "u % w",
            "s % 7",
            "u >> 3",
            "u >>> 3",
            "s >> 3",
            "s >> n % 40",
            "u >> n % 40",
            "w << n % 32",
            "u << 9",
            "512 << n % 40",
            "u & ~3",
            "u & 0x80000000",
            "u & s",
            "u | s",
            "u ^ w",
            "u << 16 | n",
            "s & w",
            "align(u, 512)",
            "align(s, n + 1)",
            "min(u, s)",
            "max(w, s)",
            "u == s ? 1 : u > s ? u : w",
            "((((((((u + 1) * 3 + 1) / 2 - s) % 1000 + w) * 5 - n) / 3 + u) >> 1) - 7) * 2");
    String derived =
        IntStream.range(0, expressions.size())
            .mapToObj(i -> "@Derived(\"%s\") long value%s();".formatted(expressions.get(i), i))
            .collect(Collectors.joining("\n"));
    Layout sums =
        compile(
            "Sums",
            """
            import dev.slotwise.*;
            @Layout(size = 0) interface Sums {
              @Part java.util.List<? extends Row> rows();
              @Layout(size = 11, order = Endian.BIG_ENDIAN) interface Row {
                @Slot(offset = 0, size = 4) @Unsigned long u();
                @Slot(offset = 4, size = 4) int s();
                @Slot(offset = 8, size = 2) short w();
                @Slot(offset = 10, size = 1) @Unsigned int n();
                %s
              }
            }
            """
                .formatted(derived));
    byte[] rows = new byte[11 * 30];
    new Random(1).nextBytes(rows);
    Specimen specimen = Specimen.inspected("sums", sums, rows, folder);

    assertThat(specimen.probes().size()).isGreaterThan(30 * expressions.size());
    KaitaiParsers.assertReadAlike(List.of(specimen), folder);
  }

  @Test
  void anArchiveThatHoldsItsOwnKindCountsFromEachOnesStart() throws Exception {
    Layout box =
        compile(
            "Box",
            """
            import dev.slotwise.*;
            import java.util.*;
            @Layout(size = 3) @Unsigned interface Box {
              @Slot(offset = 0, size = 1) int labelAt();
              @Slot(offset = 1, size = 1) int innerAt();
              @Slot(offset = 2, size = 1) int innerSize();
              @Part(at = "labelAt") byte[] label();
              @Part(at = "innerAt", size = "innerSize", file = true) @When("innerSize > 0") Optional<? extends Box> inner();
            }
            """);
    Specimen specimen =
        Specimen.inspected(
            "box", box, HexFormat.of().parseHex("080305" + "040000aabb" + "cc"), folder);

    assertThat(
            specimen.probes().stream()
                .map(probe -> probe.path() + " = " + probe.expected())
                .toList())
        .containsAtLeast("label = cc", "inner label = bb");
    KaitaiParsers.assertReadAlike(List.of(specimen), folder);
  }

  @Test
  void entriesOutOfOrderRunToTheNextInTheFile() throws Exception {
    Layout shelf =
        compile(
            "Shelf",
            """
            import dev.slotwise.*;
            import java.util.*;
            @Layout(size = 1) @Unsigned interface Shelf {
              @Slot(offset = 0, size = 1) int length();
              @Part(count = "length") List<? extends Book> books();
              @Derived("has(first(books, true, -it.at)) ? first(books, true, -it.at).at : 0") int lastAt();
              @Layout(size = 1) @Unsigned interface Book {
                @Given Shelf shelf();
                @Slot(offset = 0, size = 1) int at();
                @Part(at = "at", size = "(at == shelf.lastAt ? fileSize() : first(shelf.books, it.at > at, it.at).at) - at")
                byte[] text();
              }
            }
            """);
    Specimen full =
        Specimen.inspected(
            "full", shelf, HexFormat.of().parseHex("0405090607" + "aabbccddee"), folder);
    Specimen empty = Specimen.inspected("empty", shelf, new byte[1], folder);

    assertThat(
            full.probes().stream().map(probe -> probe.path() + " = " + probe.expected()).toList())
        .containsAtLeast(
            "books 0 text = aa", "books 1 text = ee", "books 2 text = bb", "books 3 text = ccdd");
    KaitaiParsers.assertReadAlike(List.of(full, empty), folder);
  }

  /** Kaitai's Java would read a zero for a field that it has not reached. */
  @Test
  void aTailThatNeedsWhatFollowsItsHolderIsReadLater() throws Exception {
    Layout scroll =
        compile(
            "Scroll",
            """
            import dev.slotwise.*;
            @Layout(size = 0) @Unsigned interface Scroll {
              @Layout(size = 0) interface Line {
                @Given Scroll scroll();
                @Part(size = "scroll.last") byte[] text();
              }
              @Part(size = "3") Line line();
              @Part(after = "line", size = "1") int last();
            }
            """);
    Specimen specimen =
        Specimen.inspected("scroll", scroll, HexFormat.of().parseHex("aabbcc02"), folder);

    assertThat(specimen.probes().stream().map(Probe::expected).toList())
        .containsExactly("aabb", "2");
    KaitaiParsers.assertReadAlike(List.of(specimen), folder);
  }

  private Layout compile(String name, String source) throws IOException {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Path file = Files.writeString(classes.resolve(name + ".java"), source);
    Specimen.javac(
        "-proc:only",
        "-d",
        classes.toString(),
        "-processor",
        SlotwiseProcessor.class.getName(),
        file.toString());
    return SchemaReader.read(classes.resolve(name + ".slotwise.json"));
  }
}
