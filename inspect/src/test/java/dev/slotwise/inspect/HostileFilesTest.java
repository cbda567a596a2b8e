package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.inspect.query.Differ;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.Wrapper;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are made to do harm. Where one could, its test would not end. */
class HostileFilesTest {
  private final Map<QualifiedName, Layout> layouts = new HashMap<>();

  @Test
  void countOfTwoToThe31IsRefusedBeforeAnyElement() {
    Layout table =
        define(
            "Table",
            4,
            Made.unsigned("count", 0, 4),
            Slot.part("rows", Made.LONG, Part.list().count("count").each("8")));

    assertThat(errorsIn(table, buffer(12).putInt(0, 1 << 31)))
        .containsExactly("rows: it has count = 2147483648, in a file of 12 bytes");
  }

  @Test
  void offsetBeforeTheStartIsNamed() {
    Layout pointer =
        define(
            "Pointer",
            8,
            Slot.builder("at", 0, 8, Made.LONG),
            Slot.part("data", new BufferType(), Part.single().at("at")));

    assertThat(errorsIn(pointer, buffer(8).putLong(0, -1)))
        .containsExactly("data: it starts at -1, outside the file, which has 8 bytes");
  }

  @Test
  void elementOfNoBytesEndsTheListWithAnError() {
    define(
        "Piece",
        0,
        Slot.given("length", Made.LONG),
        Slot.part("data", new BufferType(), Part.single().size("length")));
    Layout row =
        define(
            "Row",
            1,
            Made.unsigned("length", 0, 1),
            Slot.part("pieces", link("Piece"), Part.list()));

    assertThat(errorsIn(row, buffer(3)))
        .containsExactly("pieces[0]: it takes no bytes at offset 1, so the list would never end");
    assertThat(errorsIn(row, buffer(3).put(0, (byte) 1))).isEmpty();
  }

  @Test
  void tailNestsTo256AndNoFurther() {
    Layout chain =
        define(
            "Chain",
            1,
            Made.unsigned("more", 0, 1),
            optional("next", "Chain", Part.single(), "more != 0"));
    byte[] ones = new byte[300];
    Arrays.fill(ones, 0, 256, (byte) 1);

    assertThat(Document.wrap(chain, ByteBuffer.wrap(ones)).root().size()).isEqualTo(257);
    ones[256] = 1;
    assertThat(errorsIn(chain, ByteBuffer.wrap(ones)))
        .containsExactly(
            "next.".repeat(12)
                + " ... "
                + ".next".repeat(12)
                + ": it lies more than 256 parts deep, at offset 257");
  }

  @Test
  void twoPointersToEachNextNodeAreFollowedOnce() {
    Layout fork =
        define(
            "Fork",
            1,
            Made.unsigned("to", 0, 1),
            optional("left", "Fork", Part.single().at("to"), "to != 0"),
            optional("right", "Fork", Part.single().at("to"), "to != 0"));
    ByteBuffer bytes = buffer(200);
    IntStream.range(0, 199).forEach(i -> bytes.put(i, (byte) (i + 1)));
    Document document = Document.wrap(fork, bytes);
    List<Finding> twice = new ArrayList<>();

    assertThat(Check.of(document.root())).isEmpty();
    assertThat(Ownership.of(document, twice::add).undescribed()).isEmpty();
    assertThat(twice).hasSize(199);
    assertThat(Locator.at(document.root(), 199)).hasSize(1);
    assertThat(Differ.changes(document.root(), document.root())).isEmpty();
  }

  @Test
  void manyListsThatOverlapAreStopped() {
    Layout root = defineOverlappingLists();
    ByteBuffer bytes = buffer(40_000);
    IntStream.range(0, 10_000).forEach(i -> bytes.putInt(4 * i, i));

    assertThat(assertThrows(InspectException.class, () -> errorsIn(root, bytes)))
        .hasMessageThat()
        .containsMatch("stopped at pointers\\[\\d+].cells");
  }

  @Test
  void pathThatNamesTheSameBytesAgainAndAgainIsStopped() {
    Document document = Document.wrap(defineOverlappingLists(), buffer(40_000));

    assertThat(
            assertThrows(
                InspectException.class,
                () -> document.nodes("pointers[*].cells[*]").forEach(cell -> {})))
        .hasMessageThat()
        .startsWith("stopped at");
  }

  @Test
  void bytesThatAreNotFoundAreNamed() {
    Layout tailed =
        define(
            "Tailed",
            0,
            Slot.part("end", new BufferType(), Part.single().at("lastIndexOf(0x50, 5)")));

    assertThat(errorsIn(tailed, buffer(9)))
        .containsExactly("end: it starts with the bytes 50 05, which are nowhere in the file");
  }

  @Test
  void manyPointersToOneListAreNoError() {
    assertThat(errorsIn(defineOverlappingLists(), buffer(40_000))).isEmpty();
  }

  @Test
  void elementsThatEachNeedTheOneBeforeAreWalkedWithoutRecursion() {
    define(
        "Step",
        1,
        Made.unsigned("rise", 0, 1),
        Slot.given("base", Made.LONG),
        Slot.derived("top", Made.LONG, "base + rise"));
    Layout stairs =
        define(
            "Stairs",
            0,
            Slot.part(
                "steps",
                link("Step"),
                Part.list().with("base = index() == 0 ? 0 : steps[index() - 1].top")));
    byte[] twos = new byte[50_000];
    Arrays.fill(twos, (byte) 2);

    assertThat(Document.wrap(stairs, ByteBuffer.wrap(twos)).value("steps[49999].top").asLong())
        .isEqualTo(100_000);
  }

  @Test
  void partsPastTwoGibibytesAreReadAndEdited(@TempDir Path folder) throws IOException {
    Layout far =
        define(
            "Far",
            8,
            Slot.builder("length", 0, 8, Made.LONG),
            Slot.part("data", new BufferType(), Part.single().size("length")),
            Slot.part("last", Made.LONG, Part.single().after("data").size("8")));
    Path file = folder.resolve("far.bin");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.writeLong(5L << 30);
      sparse.seek(8 + (5L << 30));
      sparse.writeLong(7);
    }

    Document.edit(
        far, file, document -> document.value("last").set(document.value("last").asLong() + 1));

    Document edited = Document.read(far, file);
    assertThat(edited.value("last").asLong()).isEqualTo(8);
    assertThat(edited.value("data").display()).endsWith(".. (5368709120 bytes)");
    assertThat(Locator.at(edited.root(), 3L << 30).get(0).node().path().toString())
        .isEqualTo("data");
  }

  private Layout defineOverlappingLists() {
    define(
        "Cell",
        1,
        Made.unsigned("level", 0, 1).range(Range.of(BigDecimal.ZERO, BigDecimal.valueOf(255))));
    define(
        "Pointer",
        4,
        Made.unsigned("to", 0, 4),
        Slot.part("cells", link("Cell"), Part.list().at("to")));
    return define("Root", 0, Slot.part("pointers", link("Pointer"), Part.list()));
  }

  private Layout define(String name, int size, SlotBuilder... members) {
    LayoutBuilder builder =
        Layout.builder(QualifiedName.of("test", name), size).order(Endian.BIG_ENDIAN);
    Stream.of(members).forEach(builder::slot);
    Layout layout = builder.build();
    layouts.put(layout.name(), layout);
    assertThat(Rules.problemsOf(layout)).isEmpty();
    return layout;
  }

  private LinkedType link(String name) {
    return new LinkedType(QualifiedName.of("test", name), layouts);
  }

  private SlotBuilder optional(String name, String layout, PartBuilder place, String condition) {
    return Slot.part(name, link(layout), place).when(condition).wrapper(Wrapper.OPTIONAL);
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size);
  }

  private static List<String> errorsIn(Layout layout, ByteBuffer bytes) {
    return Check.of(Document.wrap(layout, bytes).root()).stream()
        .filter(Finding::isError)
        .map(Finding::text)
        .toList();
  }
}
