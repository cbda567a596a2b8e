package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Buffers take other paths than arrays do, so each kind of value is run on each of them too. */
class EveryKindOnBuffersTest {
  enum Trade {
    @Code(0x0102)
    WINE
  }

  record Price(short raw) {}

  @Magic(offset = 0, text = "K")
  interface Kinds {
    @Slot(offset = 1, size = 1)
    byte tiny();

    @Slot(offset = 2, size = 2)
    Price price();

    @Slot(offset = 4, size = 3)
    @Signed
    int odd();

    @Slot(offset = 7, size = 4)
    @Unsigned
    long unsigned();

    @Slot(offset = 11, size = 8)
    long huge();

    @Slot(offset = 19, size = 4)
    float single();

    @Slot(offset = 23, size = 8)
    double precise();

    @Slot(offset = 31, size = 2)
    boolean flag();

    @Slot(offset = 33, size = 2)
    @Bits(0x0FF0)
    int field();

    @Slot(offset = 35, size = 2)
    Trade trade();

    @Slot(offset = 37, size = 3)
    @Text(charset = "US-ASCII")
    String name();

    @Slot(offset = 40, size = 2)
    byte[] raw();

    @Slot(offset = 42, size = 4)
    @Count(2)
    short pair(int index);

    @Slot(offset = 46, size = 5)
    Toll toll();
  }

  @Layout(size = 51, order = LITTLE_ENDIAN)
  interface Le extends Kinds {}

  @Layout(size = 51, order = BIG_ENDIAN)
  interface Be extends Kinds {}

  // Each layout starts at index 1, between two bytes that are not its own.
  private static final String BLANK = "EE 4B " + "00 ".repeat(50) + "EE";
  private static final String LITTLE =
      """
      EE  4B  FE  02 01  FD FF FF  04 03 02 F1  08 07 06 05 04 03 02 01
      00 00 C0 3F  00 00 00 00 00 00 04 C0  01 00  B0 0A  02 01  41 42 00  CA FE
      01 00 02 00  07 04 01 00 00  EE
      """;
  private static final String BIG =
      """
      EE  4B  FE  01 02  FF FF FD  F1 02 03 04  01 02 03 04 05 06 07 08
      3F C0 00 00  C0 04 00 00 00 00 00 00  00 01  0A B0  01 02  41 42 00  CA FE
      00 01 00 02  07 04 01 00 00  EE
      """;

  @ParameterizedTest
  @EnumSource
  void everyKindReadsInBothOrders(BufferKind kind) throws IOException {
    assertValues(EveryKindOnBuffersTest_LeReader.wrap(kind.holding(bytes(LITTLE)), 1));
    assertValues(EveryKindOnBuffersTest_BeReader.wrap(kind.holding(bytes(BIG)), 1));
  }

  @ParameterizedTest
  @EnumSource
  void everyKindReadsFromAReadOnlyBuffer(BufferKind kind) throws IOException {
    assertValues(
        EveryKindOnBuffersTest_LeReader.wrap(kind.holding(bytes(LITTLE)).asReadOnlyBuffer(), 1));
    assertValues(
        EveryKindOnBuffersTest_BeReader.wrap(kind.holding(bytes(BIG)).asReadOnlyBuffer(), 1));
  }

  @ParameterizedTest
  @EnumSource
  void everyKindWritesLittleEndian(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes(BLANK));

    EveryKindOnBuffersTest_LeWriter.wrap(buffer, 1)
        .setTiny((byte) -2)
        .setPrice(new Price((short) 0x0102))
        .setOdd(-3)
        .setUnsigned(0xF102_0304L)
        .setHuge(0x0102_0304_0506_0708L)
        .setSingle(1.5f)
        .setPrecise(-2.5)
        .setFlag(true)
        .setField(0xAB)
        .setTrade(Trade.WINE)
        .setName("AB")
        .setRaw(bytes("CA FE"))
        .setPair(0, (short) 1)
        .setPair(1, (short) 2)
        .setToll(TollReader.wrap(bytes("07 04 01 00 00")));

    assertThat(hex(buffer)).isEqualTo(hex(bytes(LITTLE)));
  }

  @ParameterizedTest
  @EnumSource
  void everyKindWritesBigEndian(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes(BLANK));

    EveryKindOnBuffersTest_BeWriter.wrap(buffer, 1)
        .setTiny((byte) -2)
        .setPrice(new Price((short) 0x0102))
        .setOdd(-3)
        .setUnsigned(0xF102_0304L)
        .setHuge(0x0102_0304_0506_0708L)
        .setSingle(1.5f)
        .setPrecise(-2.5)
        .setFlag(true)
        .setField(0xAB)
        .setTrade(Trade.WINE)
        .setName("AB")
        .setRaw(bytes("CA FE"))
        .setPair(0, (short) 1)
        .setPair(1, (short) 2)
        .setToll(TollReader.wrap(bytes("07 04 01 00 00")));

    assertThat(hex(buffer)).isEqualTo(hex(bytes(BIG)));
  }

  private static void assertValues(Kinds kinds) {
    assertThat(kinds.tiny()).isEqualTo(-2);
    assertThat(kinds.price().raw()).isEqualTo(0x0102);
    assertThat(kinds.odd()).isEqualTo(-3);
    assertThat(kinds.unsigned()).isEqualTo(0xF102_0304L);
    assertThat(kinds.huge()).isEqualTo(0x0102_0304_0506_0708L);
    assertThat(kinds.single()).isEqualTo(1.5f);
    assertThat(kinds.precise()).isEqualTo(-2.5);
    assertThat(kinds.flag()).isTrue();
    assertThat(kinds.field()).isEqualTo(0xAB);
    assertThat(kinds.trade()).isEqualTo(Trade.WINE);
    assertThat(kinds.name()).isEqualTo("AB");
    assertThat(hex(kinds.raw())).isEqualTo("CA FE");
    assertThat(kinds.pair(1)).isEqualTo(2);
    assertThat(kinds.toll().fee()).isEqualTo(260);
  }
}
