package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static dev.slotwise.generated.Refusals.faultOf;

import dev.slotwise.Alphabet;
import dev.slotwise.Bits;
import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PartsTest {
  @Layout(size = 2, order = LITTLE_ENDIAN)
  @Magic(offset = 0, text = "P")
  interface Point {
    @Slot(offset = 1, size = 1)
    byte x();
  }

  record Name(String text) {}

  @Alphabet(end = 0x50, value = "80=ABC")
  interface Letters {}

  @Layout(size = 2, order = BIG_ENDIAN)
  @Unsigned
  interface Chunk {
    @Slot(offset = 0, size = 1)
    int length();

    @Slot(offset = 1, size = 1)
    int kind();

    @Part(size = "length")
    ByteBuffer data();

    @Part(after = "data", size = "1")
    @When("kind == 2")
    OptionalInt extra();

    boolean hasExtra();

    @Part(after = "extra", size = "2")
    int trailer();

    @Part(in = "data")
    @When("kind == 1")
    Optional<? extends Point> point();

    @Part(in = "data", at = "1")
    byte[] afterFirst();

    @Part(in = "trailer", size = "2", order = LITTLE_ENDIAN)
    @Bits(0x0FF0)
    int middle();
  }

  @Layout(size = 1)
  interface Texts {
    @Slot(offset = 0, size = 1)
    byte width();

    @Part
    @Text(charset = "US-ASCII")
    String first();

    @Part(
        after = "first",
        before = {',', ' '})
    @Text(charset = "US-ASCII")
    Name second();

    @Part(after = "second", size = "2")
    byte[] comma();

    @Part(after = "comma", size = "width")
    @Text(charset = "UTF-16LE")
    String third();

    @Part(after = "third")
    @Text(alphabet = Letters.class)
    String fourth();
  }

  @Layout(size = 1)
  interface Pointer {
    @Slot(offset = 0, size = 1)
    byte to();

    @Part(at = "to", size = "1")
    byte target();
  }

  @Layout(size = 4)
  @Magic(offset = 0, text = "T")
  interface Table {
    @Slot(offset = 1, size = 3)
    @Count(3)
    Pointer pointers(int depth);
  }

  @Layout(size = 5)
  interface Shelf {
    @Slot(offset = 0, size = 1)
    byte number();

    @Slot(offset = 1, size = 4)
    Table table();

    @Derived("table.pointers[1].target")
    int second();
  }

  @Layout(size = 1)
  interface Archive {
    @Slot(offset = 0, size = 1)
    byte length();

    @Part(size = "length", file = true)
    Pointer inner();

    @Part(at = "1")
    Pointer outer();
  }

  private static final String TEXTS = "04 61 62 00 63 64 65 2C 20 66 00 00 00 80 81 50";

  @ParameterizedTest
  @EnumSource
  void tailFollowsTheHeadInAnyStorage(BufferKind kind) throws IOException {
    PartsTest_ChunkReader chunk =
        PartsTest_ChunkReader.wrap(kind.holding(bytes("02 02 AA BB 07 12 34 FF")));

    assertThat(hex(chunk.data())).isEqualTo("AA BB");
    assertThat(chunk.extra()).hasValue(7);
    assertThat(chunk.trailer()).isEqualTo(0x1234);
    assertThat(chunk.middle()).isEqualTo(0x41);
    assertThat(hex(chunk.afterFirst())).isEqualTo("BB");
    assertThat(chunk.byteSize()).isEqualTo(7);
  }

  @Test
  void absentPartTakesNoBytesAndCannotBeSet() {
    PartsTest_ChunkWriter chunk = PartsTest_ChunkWriter.wrap(bytes("01 00 AA 12 34"));

    assertThat(chunk.hasExtra()).isFalse();
    assertThat(chunk.extra()).isEmpty();
    assertThat(chunk.point()).isEmpty();
    assertThat(chunk.trailer()).isEqualTo(0x1234);
    assertThat(faultOf(() -> chunk.setExtra(1)))
        .isEqualTo("PartsTest.Chunk.extra is absent; it is there only when kind == 2");
  }

  @Test
  void getterFindsItsPlaceAfresh() {
    PartsTest_ChunkWriter chunk = PartsTest_ChunkWriter.wrap(bytes("01 00 AA 12 34"));

    assertThat(chunk.setLength(0).trailer()).isEqualTo(0xAA12);
  }

  @Test
  void settersChangeOnlyTheirOwnBits() {
    byte[] bytes = bytes("02 01 50 01 FF FF");
    PartsTest_ChunkWriter chunk = PartsTest_ChunkWriter.wrap(bytes).setMiddle(0x12);
    chunk.point().orElseThrow().setX((byte) 9);

    assertThat(hex(bytes)).isEqualTo("02 01 50 09 2F F1");
    assertThat(assertRefused(bytes, () -> chunk.setAfterFirst(new byte[2])))
        .endsWith("holds 1 bytes, not 2");
  }

  @Test
  void bufferIsLiveAndWritableOnlyFromAWriter() {
    byte[] bytes = bytes("01 00 AA 12 34");
    ByteBuffer seen = PartsTest_ChunkReader.wrap(bytes).data();
    PartsTest_ChunkWriter.wrap(bytes).data().put((byte) 5);

    assertThat(seen.isReadOnly()).isTrue();
    assertThat(hex(seen)).isEqualTo("05");
  }

  @Test
  void layoutIsSetIntoANewFileThatLacksItsMagic() {
    PartsTest_ChunkWriter chunk = PartsTest_ChunkWriter.create(6).setLength(2).setKind(1);

    assertThat(faultOf(chunk::point))
        .startsWith("PartsTest.Chunk.point: PartsTest.Point has the magic 50");
    assertThat(hex(chunk.setPoint(PartsTest_PointWriter.create().setX((byte) 3)).toByteArray()))
        .isEqualTo("02 01 50 03 00 00");
  }

  @Test
  void textEndsWithItsNulOrBeforeBytesOrWithItsSize() {
    PartsTest_TextsReader texts = PartsTest_TextsReader.wrap(bytes(TEXTS));

    assertThat(List.of(texts.first(), texts.second().text(), texts.third(), texts.fourth()))
        .containsExactly("ab", "cde", "f", "AB")
        .inOrder();
    assertThat(texts.byteSize()).isEqualTo(16);
  }

  @Test
  void textWithoutASizeIsReplacedOnlyByAsManyBytes() {
    byte[] bytes = bytes(TEXTS);
    PartsTest_TextsWriter texts = PartsTest_TextsWriter.wrap(bytes);

    assertThat(assertRefused(bytes, () -> texts.setFirst("x")))
        .isEqualTo("PartsTest.Texts.first has 2 bytes and cannot be resized, but the text takes 1");
    assertThat(assertRefused(bytes, () -> texts.setSecond(new Name("x, "))))
        .endsWith("it holds the bytes that end it");
    assertRefused(bytes, () -> texts.setFirst("x\0"));
    assertRefused(bytes, () -> texts.setFourth("ABC"));
    texts.setFirst("xy").setSecond(new Name("uvw")).setThird("gh").setFourth("CC");
    assertThat(hex(bytes)).isEqualTo("04 78 79 00 75 76 77 2C 20 67 00 68 00 82 82 50");
  }

  @Test
  void textOfHalfACharacterIsAFaultThatLeavesTheNextPartReadable() {
    PartsTest_TextsReader texts = PartsTest_TextsReader.wrap(bytes("01 00 2C 20 66 80 50"));

    assertThat(faultOf(texts::third))
        .isEqualTo(
            "PartsTest.Texts.third: it has 1 bytes, but its characters take a multiple of 2");
    assertThat(texts.fourth()).isEqualTo("A");
  }

  @Test
  void layoutInASlotSharesItsHoldersFile() {
    PartsTest_ShelfReader shelf = PartsTest_ShelfReader.wrap(bytes("FF 63 54 05 06 00 0A 0B"), 1);

    assertThat(shelf.table().pointers().stream().map(Pointer::target).toList())
        .containsExactly((byte) 0x0A, (byte) 0x0B, (byte) 0x63)
        .inOrder();
    assertThat(shelf.second()).isEqualTo(0x0B);
  }

  @Test
  void createFillsTheMagicOfALayoutWithPartsInASlot() {
    assertThat(hex(PartsTest_ShelfWriter.create(6).toByteArray())).isEqualTo("00 54 00 00 00 00");
  }

  @Test
  void fileWithinAFileCountsFromItsOwnStartAndEndsWithItsRoom() {
    PartsTest_ArchiveReader archive = PartsTest_ArchiveReader.wrap(bytes("03 02 0A 0B 0C"));

    assertThat(archive.inner().target()).isEqualTo(0x0B);
    assertThat(archive.outer().target()).isEqualTo(0x0A);
    assertThat(faultOf(PartsTest_ArchiveReader.wrap(bytes("02 02 0A 0B")).inner()::target))
        .endsWith("it needs 1 byte at offset 2, but only 0 are left in the file");
  }

  @Test
  void equalsTakesHeadAndTailButNotTheRestOfTheFile() {
    PartsTest_ChunkReader chunk = PartsTest_ChunkReader.wrap(bytes("01 00 AA 12 34 01"));
    PartsTest_ChunkReader same = PartsTest_ChunkWriter.wrap(bytes("01 00 AA 12 34 02 03"));

    assertThat(chunk).isEqualTo(same);
    assertThat(chunk.hashCode()).isEqualTo(same.hashCode());
    assertThat(chunk).isNotEqualTo(PartsTest_ChunkReader.wrap(bytes("01 00 AA 12 35 01")));
    assertThat(PartsTest_ChunkReader.wrap(bytes("09 00 AA")))
        .isEqualTo(PartsTest_ChunkReader.wrap(bytes("09 00 AA")));
  }

  @Test
  void toStringShowsValuesAndNeverThrows() {
    assertThat(PartsTest_ChunkReader.wrap(bytes("09 00 AA")).toString())
        .isEqualTo(
            "PartsTest.Chunk{length=9, kind=0, data={...}, extra=absent, trailer=invalid, afterFirst={...}, middle=invalid, point={...}}");
    assertThat(PartsTest_TextsReader.wrap(bytes(TEXTS)).toString())
        .contains("first=\"ab\", second=Name[text=cde], comma={...}, third=\"f\"");
  }

  @Test
  void offsetsTellWhereAPartLies() {
    PartsTest_ChunkReader chunk = PartsTest_ChunkReader.wrap(bytes("FF 01 00 AA 12 34"), 1);

    assertThat(PartsTest_ChunkOffsets.trailerStart(chunk)).isEqualTo(4);
    assertThat(PartsTest_ChunkOffsets.trailerEnd(chunk)).isEqualTo(6);
  }
}
