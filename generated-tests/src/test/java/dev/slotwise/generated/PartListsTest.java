package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Packed;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PartListsTest {
  enum Colour {
    @Code(1)
    RED,
    @Code(2)
    BLUE
  }

  @Layout(size = 1)
  interface Item {
    @Slot(offset = 0, size = 1)
    byte length();

    @Part(size = "length")
    ByteBuffer data();
  }

  @Layout(size = 2)
  @Magic(offset = 0, text = "M")
  interface Marked {
    @Slot(offset = 1, size = 1)
    byte value();
  }

  /** Each list is another reading of the bytes after the head. */
  @Layout(size = 1, order = BIG_ENDIAN)
  @Unsigned
  interface Lists {
    @Slot(offset = 0, size = 1)
    int n();

    @Part(at = "1")
    List<? extends Item> filling();

    @Part(at = "1", count = "n")
    List<? extends Item> counted();

    @Part(at = "1", until = "it.length == n")
    List<? extends Item> until();

    @Part(at = "1", before = 0xFF)
    List<? extends Item> before();

    @Part(at = "1", each = "n")
    List<? extends Marked> strided();

    @Part(at = "1", size = "n", each = "2")
    List<Integer> words();

    @Part(at = "1", each = "1", until = "it == n")
    List<Byte> bytesUntil();

    @Part(at = "1", each = "1")
    @When("n > 0")
    List<Optional<Colour>> colours();

    int coloursCode(int index);

    @Part(at = "1", count = "n")
    @Packed(12)
    List<Integer> packed();

    @Part(at = "1")
    @Packed(12)
    List<Integer> packedFilling();

    @Part(at = "1")
    @Text(charset = "US-ASCII")
    List<String> names();

    @Part(at = "1", each = "n")
    List<ByteBuffer> blocks();
  }

  private static PartListsTest_ListsWriter open(String hex) {
    return PartListsTest_ListsWriter.wrap(bytes(hex));
  }

  private static List<String> dataOf(List<? extends Item> items) {
    return items.stream().map(item -> hex(item.data())).toList();
  }

  @Test
  void listEndsWithItsRoomOrCountOrConditionOrBeforeBytes() {
    assertThat(dataOf(open("00 01 AA 00 01 BB").filling()))
        .containsExactly("AA", "", "BB")
        .inOrder();
    assertThat(dataOf(open("02 01 AA 00 01 BB").counted())).containsExactly("AA", "").inOrder();
    assertThat(dataOf(open("00 01 AA 00 01 BB").until())).containsExactly("AA", "").inOrder();
    assertThat(dataOf(open("00 01 FF FF 01 BB").before())).containsExactly("FF");
    assertThat(dataOf(open("00 01 AA").before())).containsExactly("AA");
    assertThat(open("07 05 07 09").bytesUntil()).containsExactly((byte) 5, (byte) 7).inOrder();
  }

  @Test
  void varyingElementsAreFoundByIndexInAnyOrder() {
    ByteBuffer file = ByteBuffer.allocate(1 + 100 * 2 + 50).put((byte) 0);
    IntStream.range(0, 100)
        .forEach(
            i -> file.put(i % 2 == 0 ? new byte[] {1, (byte) i} : new byte[] {2, (byte) i, 0}));
    List<? extends Item> items = PartListsTest_ListsReader.wrap(file.array()).filling();

    for (int index : new int[] {40, 40, 3, 99, 16, 15, 17, 0, 64, 98}) {
      assertThat(items.get(index).data().get(0)).isEqualTo(index);
    }
    assertThat(items).hasSize(100);
    assertThrows(IndexOutOfBoundsException.class, () -> items.get(100));
    assertThrows(IndexOutOfBoundsException.class, () -> items.get(-1));
  }

  @Test
  void iteratorEndsAsAnyOtherDoes() {
    Iterator<? extends Item> items = open("01 00 00").counted().iterator();
    items.next();

    assertThat(items.hasNext()).isFalse();
    assertThrows(NoSuchElementException.class, items::next);
  }

  @Test
  void elementsBeforeABreakStayReadable() {
    List<? extends Item> items = open("00 01 AA 05 BB").filling();

    assertThat(items.isEmpty()).isFalse();
    assertThat(items.stream().findFirst().orElseThrow().length()).isEqualTo(1);
    assertThat(faultOf(() -> items.get(1)))
        .isEqualTo(
            "PartListsTest.Lists.filling[1]: PartListsTest.Item.data: it needs 5 bytes at offset 4, but only 1 is left in the file");
    assertThat(faultOf(items::size)).contains("filling[1]");
    assertThat(hex(items.get(0).data())).isEqualTo("AA");
  }

  @Test
  void listThatIsCutOffBreaksAfterTheElementsThatAreThere() {
    List<Integer> words = open("06 00 01 00 02").words();
    List<Integer> seen = new ArrayList<>();

    assertThat(faultOf(() -> words.forEach(seen::add)))
        .isEqualTo(
            "PartListsTest.Lists.words: it needs 6 bytes at offset 1, but only 4 are left in the file");
    assertThat(seen).containsExactly(1, 2).inOrder();
  }

  @Test
  void listHasToFillItsRoomExactly() {
    assertThat(faultOf(open("03 00 01 00 02").words()::size))
        .isEqualTo(
            "PartListsTest.Lists.words[1]: it needs 2 bytes at offset 3, but only 1 is left in its room");
  }

  @Test
  void wrongMagicInOneStridedElementLeavesTheOthers() {
    List<? extends Marked> marked = open("03 4D 01 FF 00 02 FF 4D 03 FF").strided();

    assertThat(marked.size()).isEqualTo(3);
    assertThat(faultOf(() -> marked.get(1)))
        .startsWith("PartListsTest.Lists.strided[1]: PartListsTest.Marked has the magic 4D");
    assertThat(marked.get(2).value()).isEqualTo(3);
  }

  @Test
  void strideShorterThanTheHeadIsAFault() {
    assertThat(faultOf(open("01 4D 01").strided()::size))
        .endsWith("strided[0]: it has 1 bytes, but its head takes 2");
  }

  @Test
  void valuesAreReadAndSetByIndex() {
    PartListsTest_ListsWriter lists = open("04 01 09 00 02");

    assertThat(lists.colours())
        .containsExactly(
            Optional.of(Colour.RED), Optional.empty(), Optional.empty(), Optional.of(Colour.BLUE))
        .inOrder();
    assertThat(lists.coloursCode(1)).isEqualTo(9);
    assertThat(lists.setColours(0, Colour.BLUE).words(0)).isEqualTo(0x0209);
    assertThat(hex(lists.setWords(1, 0xABCD).toByteArray())).isEqualTo("04 02 09 AB CD");
    assertThrows(IndexOutOfBoundsException.class, () -> lists.setWords(2, 0));
  }

  @Test
  void absentListIsEmptyAndCannotBeSet() {
    assertThat(open("00 01").colours()).isEmpty();
    assertThat(faultOf(() -> open("00 01").setColours(0, Colour.RED))).contains("is absent");
  }

  @Test
  void packedElementsReachTheLastByteOfTheFile() {
    PartListsTest_ListsWriter lists = open("03 12 34 56 78 9F");

    assertThat(lists.packed()).containsExactly(0x123, 0x456, 0x789).inOrder();
    assertThat(lists.packedFilling()).hasSize(3);
    assertThat(hex(lists.setPacked(1, 0xABC).setPacked(2, 0).toByteArray()))
        .isEqualTo("03 12 3A BC 00 0F");
    assertThat(faultOf(open("00 12 34 56 78").packedFilling()::size))
        .contains("packedFilling[2]: it needs 2 bytes at offset 4");
  }

  @Test
  void textsEndWithTheirNuls() {
    PartListsTest_ListsWriter lists = open("00 61 00 00 62 63 00");

    assertThat(lists.setNames(2, "xy").names()).containsExactly("a", "", "xy").inOrder();
    assertThat(faultOf(open("00 61 00 62").names()::size))
        .endsWith("names[1]: the text at offset 3 does not end in the 1 bytes that are left");
  }

  @Test
  void writersListGivesWhatCanBeWritten() {
    PartListsTest_ListsWriter lists = open("02 4D 01 4D 02");
    lists.strided().forEach(marked -> marked.setValue((byte) 7));
    lists.blocks(1).put((byte) 0);

    assertThat(hex(lists.toByteArray())).isEqualTo("02 4D 07 00 07");
  }
}
