package dev.slotwise.cli.naming;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.Wrapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A suggestion is written with exactly its reading, whatever that needs in the source. */
class SuggestionsTest {
  private static final String SOURCE =
      """
      import dev.slotwise.Endian;
      import dev.slotwise.Gap;
      import dev.slotwise.Layout;
      import dev.slotwise.Slot;

      /** A farm. */
      @Layout(size = 12, order = Endian.BIG_ENDIAN) // So far.
      @Gap(offset = 0, size = 8)
      public interface Farm {
        @Slot(offset = 8, size = 4) Pen pen();

        @Layout(size = 4, partial = true)
        interface Pen {
          @Slot(offset = 0, size = 1) @dev.slotwise.Bits(0x0F) int sheep();
        }
      }
      """;
  private static final byte[] FARM = HexFormat.of().parseHex("4641012345808150" + "53000000");
  private static final IntegerType INT = new IntegerType(Primitive.INT);

  @TempDir Path folder;
  private Path source;
  private Bench bench;

  @BeforeEach
  void writeFarm() throws IOException {
    source = Files.writeString(folder.resolve("Farm.java"), SOURCE);
    bench = new Bench(folder, Optional.of(source.toString()), FARM);
  }

  @Test
  void aNumberKeepsItsEncodingAndScaleButNotTheLayoutsOwnOrder() throws IOException {
    ScaledType tenths = new ScaledType(new BigDecimal("0.1"), BigDecimal.ZERO, "");
    SlotBuilder price = slot(3, tenths).encoding(Encoding.BCD).order(Endian.BIG_ENDIAN);

    Document farm = accept(at(2, price), "price", "");

    assertThat(farm.value("price").display()).isEqualTo("1234.5");
    assertThat(Files.readString(source)).contains("@Slot(offset = 2, size = 3) @");
  }

  @Test
  void aChecksumKeepsItsParenthesesAndItsConditionFollowsItsName() throws IOException {
    Checksum sum = new Checksum("~(sum8(0, 2) + (1))", Optional.of("(found) != (0)"));

    accept(at(7, slot(1, INT).sign(Sign.UNSIGNED).checksum(sum)), "sum", "");

    assertThat(Files.readString(source))
        .contains("@Checksum(value = \"~(sum8(0, 2) + (1))\", when = \"(sum) != (0)\") int sum();");
  }

  @Test
  void aSumOfWordsGivesItsByteOrderToALayoutThatHasNone() throws IOException {
    Checksum words = new Checksum("sum16(0, 2)", Optional.empty());

    accept(
        at(10, slot(2, INT).sign(Sign.UNSIGNED).order(Endian.LITTLE_ENDIAN).checksum(words)),
        "sum",
        "");

    assertThat(Files.readString(source))
        .contains("@Layout(size = 4, partial = true, order = Endian.LITTLE_ENDIAN)");
  }

  @Test
  void anAlphabetIsDeclaredWhateverItsLettersAre() throws IOException {
    String none = String.valueOf(CharTable.NONE);
    String letters = none.repeat(0x80) + "\"A) \\" + none.repeat(0x7B);
    CharTable table =
        new CharTable(letters, OptionalInt.of(0x50), Optional.of(QualifiedName.of("a.b", "C.D")));

    Document farm =
        accept(at(5, slot(3, new TextType("D", Pad.NUL, Optional.of(table)))), "owner", "");

    assertThat(farm.value("owner").display()).isEqualTo("\"\\\"A\"");
    assertThat(Files.readString(source)).contains("@Text(alphabet = OwnerLetters.class)");
  }

  @Test
  void theTypesOfAnOptionalTimeAreImported() throws IOException {
    TimeType seconds = new TimeType(Instant.EPOCH, Duration.ofSeconds(1));
    SlotBuilder time = slot(4, seconds).encoding(Encoding.BCD).wrapper(Wrapper.OPTIONAL);

    accept(at(0, time), "sown", "");

    assertThat(Files.readString(source))
        .contains("import java.time.Instant;\nimport java.util.Optional;");
    assertThat(Files.readString(source)).contains(" Optional<Instant> sown();");
  }

  @Test
  void freeBitsOfARecordGetAFieldAndTakenOnesAnOverlay() throws IOException {
    Suggestion free = at(8, slot(1, INT).mask(0x70));
    Suggestion taken = at(8, slot(1, INT).mask(0x18));

    assertThat(bench.workshop.preview(bench.document(), free).declaration())
        .doesNotContain("@Overlay");
    assertThat(bench.workshop.preview(bench.document(), taken).declaration()).contains("@Overlay");
    assertThat(accept(free, "goats", "").value("pen.goats").display()).isEqualTo("5");
  }

  @Test
  void recordsStartEmptyInATypeOfTheirOwn() throws IOException {
    Layout drafted =
        Layout.builder(QualifiedName.of("", "Drafted.Row"), 2)
            .partial(true)
            .slot(slot(1, INT))
            .build();

    Document farm =
        accept(at(2, slot(6, NestedType.of(drafted)).dimension("index", 3)), "rows", "");

    assertThat(farm.node("rows[2]").offset()).isEqualTo(6);
    assertThat(Files.readString(source)).contains("interface RowsEntry {}");
  }

  @Test
  void magicGoesAboveTheTypeUnderACommentThatStaysText() throws IOException {
    Suggestion magic = new Suggestion(0, built(slot(2, new BytesType())), Optional.of(""), true);

    accept(magic, "", "A guess:\n\\u000a int x;");

    assertThat(Files.readString(source))
        .contains(
            """
            @Gap(offset = 2, size = 6)
            // A guess: &#92;u000a int x;
            @Magic(offset = 0, text = "FA")
            public interface Farm {
            """);
  }

  @Test
  void magicCanStartALayout() throws IOException {
    bench = new Bench(folder, Optional.empty(), FARM);
    Suggestion magic = new Suggestion(1, built(slot(2, new BytesType())), Optional.of(""), true);

    accept(magic, "", "");

    assertThat(Files.readString(folder.resolve("MyCity.java")))
        .contains("@Magic(offset = 1, bytes = {0x41, 0x01})");
  }

  @Test
  void aSuggestionWithAHolderGoesIntoThatLayout() throws IOException {
    Suggestion inPen =
        new Suggestion(9, built(slot(1, INT).sign(Sign.UNSIGNED)), Optional.of("pen"), false);

    assertThat(accept(inPen, "hens", "").value("pen.hens").offset()).isEqualTo(9);
  }

  private Document accept(Suggestion suggestion, String name, String doc) throws IOException {
    Layout layout = bench.workshop.accept(bench.document(), suggestion, name, doc).apply();
    return Document.wrap(layout, ByteBuffer.wrap(FARM));
  }

  private static Suggestion at(long offset, SlotBuilder slot) {
    return new Suggestion(offset, built(slot), Optional.empty(), false);
  }

  private static SlotBuilder slot(int size, ValueType type) {
    return Slot.builder("found", 0, size, type);
  }

  private static Slot built(SlotBuilder slot) {
    return slot.build(new Position(QualifiedName.of("", "Drafted"), 0));
  }
}
