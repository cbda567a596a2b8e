package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PackedArraysTest {
  enum Tile {
    @Code(0)
    GRASS,
    @Code(1)
    ROAD,
    @Code(3)
    WALL
  }

  interface Cells {
    @Slot(offset = 0, size = 5)
    @Count(3)
    @Packed(12)
    int cluster(int i);

    @Slot(offset = 5, size = 2)
    @Count(10)
    @Packed(1)
    boolean owned(int i);

    @Slot(offset = 7, size = 2)
    @Count({2, 3})
    @Packed(2)
    Optional<Tile> tile(int y, int x);

    @Slot(offset = 9, size = 1)
    @Count(2)
    @Packed(4)
    @Encoded(Encoding.BCD)
    byte digit(int i);

    @Slot(offset = 10, size = 2)
    @Count(3)
    @Packed(5)
    @Signed
    byte delta(int i);
  }

  @Layout(size = 12, order = LITTLE_ENDIAN)
  interface Little extends Cells {}

  @Layout(size = 12, order = BIG_ENDIAN)
  interface Big extends Cells {}

  @Layout(size = 3, order = BIG_ENDIAN)
  interface Tiny {
    @Slot(offset = 0, size = 3)
    @Count(1)
    @Packed(20)
    long only(int i);
  }

  @Layout(size = 3, order = LITTLE_ENDIAN)
  interface Straddling {
    @Slot(offset = 0, size = 2)
    @Bits(from = 0, count = 12)
    int speed();

    @Slot(offset = 1, size = 2)
    @Bits(from = 4, count = 10)
    int torque();

    @Slot(offset = 1, size = 2, order = BIG_ENDIAN)
    @Bits(0x00C0)
    int gear();
  }

  @ParameterizedTest
  @EnumSource(BufferKind.class)
  void littleEndianStartsWithTheLowestBit(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(new byte[12]);
    var cells =
        PackedArraysTest_LittleWriter.wrap(buffer)
            .setCluster(0, 0x123)
            .setCluster(1, 0x456)
            .setCluster(2, 0xFED)
            .setOwned(1, true)
            .setOwned(9, true)
            .setTile(1, 0, Tile.WALL)
            .setDigit(1, (byte) 9)
            .setDelta(1, (byte) -1)
            .setDelta(2, (byte) 3);
    assertThat(hex(buffer)).isEqualTo("23 61 45 ED 0F 02 02 C0 00 90 E0 0F");
    assertReads(cells);
  }

  @ParameterizedTest
  @EnumSource(BufferKind.class)
  void bigEndianStartsWithTheHighestBit(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(new byte[12]);
    var cells =
        PackedArraysTest_BigWriter.wrap(buffer)
            .setCluster(0, 0x123)
            .setCluster(1, 0x456)
            .setCluster(2, 0xFED)
            .setOwned(1, true)
            .setOwned(9, true)
            .setTile(1, 0, Tile.WALL)
            .setDigit(1, (byte) 9)
            .setDelta(1, (byte) -1)
            .setDelta(2, (byte) 3);
    assertThat(hex(buffer)).isEqualTo("12 34 56 FE D0 40 40 03 00 09 07 C6");
    assertReads(cells);
  }

  private static void assertReads(Cells cells) {
    assertThat(List.of(cells.cluster(0), cells.cluster(1), cells.cluster(2)))
        .containsExactly(0x123, 0x456, 0xFED)
        .inOrder();
    assertThat(List.of(cells.owned(0), cells.owned(1), cells.owned(9)))
        .containsExactly(false, true, true)
        .inOrder();
    assertThat(cells.tile(1, 0)).hasValue(Tile.WALL);
    assertThat(cells.digit(1)).isEqualTo(9);
    assertThat(new byte[] {cells.delta(0), cells.delta(1), cells.delta(2)})
        .isEqualTo(bytes("00 FF 03"));
  }

  @Test
  void spareBitsAreKeptAndAValueTooWideIsRefused() {
    byte[] storage = bytes("FF FF FF");
    var tiny = PackedArraysTest_TinyWriter.wrap(storage).setOnly(0, 0x12345);
    assertThat(hex(storage)).isEqualTo("12 34 5F");
    assertThat(tiny.only()).containsExactly(0x12345L);
    assertRefused(storage, () -> tiny.setOnly(0, 0x100000));
    assertThrows(IndexOutOfBoundsException.class, () -> tiny.only(1));
  }

  @Test
  void offsetsCountInBits() {
    assertThat(PackedArraysTest_BigOffsets.CLUSTER_BITS).isEqualTo(12);
    assertThat(PackedArraysTest_BigOffsets.tileFirstBit(1, 2)).isEqualTo(66);
  }

  @Test
  void bitFieldsMayStraddleBytesInEitherOrder() {
    var frame =
        PackedArraysTest_StraddlingWriter.create().setSpeed(0xABC).setTorque(0x155).setGear(2);
    assertThat(hex(frame.toByteArray())).isEqualTo("BC 5A 95");
  }
}
