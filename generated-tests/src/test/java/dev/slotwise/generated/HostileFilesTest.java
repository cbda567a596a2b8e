package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Refusals.faultOf;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostileFilesTest {
  @Layout(size = 2)
  interface Lump {
    @Slot(offset = 0, size = 2)
    byte[] name();
  }

  @Layout(size = 0)
  interface Blank {
    @Given
    long width();

    @Part(size = "width")
    byte[] data();
  }

  @Layout(size = 0)
  interface Blanks {
    @Given
    long n();

    @Part(count = "n", with = "width = 0")
    List<? extends Blank> blanks();
  }

  @Layout(size = 8, order = BIG_ENDIAN)
  interface Wad {
    @Slot(offset = 0, size = 8)
    long n();

    @Part(at = "8", count = "n")
    List<? extends Lump> lumps();

    @Part(at = "n")
    ByteBuffer pointed();

    @Part(at = "8", size = "n")
    byte[] sized();

    @Part(at = "8", each = "n")
    List<byte[]> strided();

    @Part(at = "8", with = "width = n")
    List<? extends Blank> endless();

    @Part(at = "n * 2")
    ByteBuffer doubled();

    @Part(at = "8", count = "n")
    List<? extends Blanks> square();
  }

  @Layout(size = 1)
  interface Node {
    @Slot(offset = 0, size = 1)
    byte to();

    @Part(at = "to")
    Node next();
  }

  @Layout(size = 1)
  interface Tree {
    @Slot(offset = 0, size = 1)
    byte length();

    @Part(count = "length")
    List<? extends Tree> children();
  }

  private static HostileFilesTest_WadReader wad(long n, int more) {
    return HostileFilesTest_WadReader.wrap(ByteBuffer.allocate(8 + more).putLong(n).array());
  }

  @Test
  void countPastTheFilesLengthIsRefusedAtOnce() {
    assertThat(faultOf(wad(1L << 31, 4)::lumps))
        .isEqualTo(
            "HostileFilesTest.Wad.lumps: its count is 2147483648, but this file allows only 0 to 12");
    assertThat(faultOf(wad(-1, 4)::lumps)).contains("its count is -1");
  }

  @Test
  void cutOffDownloadNamesTheElementAndKeepsThoseBefore() {
    List<? extends Lump> lumps = wad(4, 7).lumps();

    assertThat(faultOf(() -> lumps.get(3)))
        .isEqualTo(
            "HostileFilesTest.Wad.lumps[3]: it needs 2 bytes at offset 14, but only 1 is left in the file");
    assertThat(lumps.get(2).name()).hasLength(2);
  }

  @Test
  void offsetBeforeTheStartOrPastTheEndIsAFault() {
    assertThat(faultOf(wad(-1, 0)::pointed))
        .endsWith("pointed: it starts at offset -1 of the file, which has 8 bytes");
    assertThat(faultOf(wad(1L << 32, 0)::pointed)).contains("it starts at offset 4294967296");
    assertThat(faultOf(wad(Long.MAX_VALUE, 0)::doubled))
        .endsWith("doubled cannot compute n * 2: it overflows");
    assertThat(wad(8, 0).pointed().remaining()).isEqualTo(0);
  }

  @Test
  void lengthAllocatesNothingBeforeItIsChecked() {
    assertThat(faultOf(wad(Long.MAX_VALUE, 1)::sized))
        .contains("it needs 9223372036854775807 bytes at offset 8");
    assertThat(faultOf(wad(-5, 1)::sized)).endsWith("sized: its size is -5, at offset 8");
    assertThat(faultOf(wad(Long.MAX_VALUE, 1).strided()::size))
        .contains("strided[0]: it needs 9223372036854775807 bytes");
    assertThat(faultOf(wad(-5, 1)::strided)).endsWith("strided: its each is -5");
  }

  @Test
  void elementOfNoBytesCannotMakeAListEndless() {
    assertThat(faultOf(wad(0, 1).endless()::size))
        .endsWith("endless[0]: it takes no bytes at offset 8, so the list would never end");
    assertThat(faultOf(wad(0, 1).strided()::size)).contains("strided[0]: it takes no bytes");
  }

  @Test
  void millionListsOfAMillionEmptyElementsAreMeasuredWithoutVisitingEach() {
    List<? extends Blanks> square = wad(1_000_000, 1_000_000).square();

    assertThat(square.size()).isEqualTo(1_000_000);
    assertThat(square.get(999_999).blanks().get(500_000).data()).isEmpty();
  }

  @Test
  void circleOfPointersEndsAtDepth256() {
    Node node = HostileFilesTest_NodeReader.wrap(bytes("01 00"));
    for (int depth = 0; depth < 256; depth++) {
      node = node.next();
    }

    assertThat(faultOf(node::next))
        .isEqualTo(
            "HostileFilesTest.Node.next: it lies more than 256 parts deep, perhaps in a circle");
    assertThat(node.toString()).isEqualTo("HostileFilesTest.Node{to=1, next={...}}");
  }

  @Test
  void nestingOf256LevelsIsMeasuredAndOneMoreIsAShortFault() {
    byte[] bytes = new byte[258];
    Arrays.fill(bytes, 0, 256, (byte) 1);
    assertThat(HostileFilesTest_TreeReader.wrap(bytes).byteSize()).isEqualTo(257);

    bytes[256] = 1;
    String fault = faultOf(HostileFilesTest_TreeReader.wrap(bytes)::byteSize);
    assertThat(fault).startsWith("HostileFilesTest.Tree.children[0]: ...");
    assertThat(fault).endsWith("it lies more than 256 parts deep, perhaps in a circle");
    assertThat(fault.length()).isLessThan(500);
  }
}
