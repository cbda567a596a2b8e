package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;

import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObjectMethodsTest {
  enum Rank {
    @Code(1)
    CONSUL
  }

  @Layout(size = 22, order = LITTLE_ENDIAN)
  @Gap(offset = 21, size = 1)
  interface Citizen {
    @Slot(offset = 0, size = 8)
    @Unsigned
    long id();

    @Slot(offset = 8, size = 1)
    Rank rank();

    @Slot(offset = 9, size = 3)
    @Text(charset = "US-ASCII")
    String name();

    @Slot(offset = 12, size = 4)
    @Count({2, 2})
    byte plot(int y, int x);

    @Slot(offset = 16, size = 5)
    Toll toll();
  }

  @Layout(size = 300_000)
  interface Library {
    @Slot(offset = 0, size = 100_000)
    @Text(charset = "US-ASCII")
    String scroll();

    @Slot(offset = 100_000, size = 100_000)
    byte[] picture();

    @Slot(offset = 200_000, size = 100_000)
    @Count(100_000)
    byte shelf(int index);
  }

  @Test
  void viewsOfEqualBytesAreEqualWhateverHoldsThem() {
    byte[] bytes = bytes("01 82 03 04 05");
    TollReader toll = TollReader.wrap(bytes);

    for (TollReader same :
        List.of(
            TollReader.wrap(bytes("EE 01 82 03 04 05 EE"), 1),
            TollReader.wrap(ByteBuffer.allocateDirect(5).put(0, bytes)),
            TollReader.wrap(ByteBuffer.wrap(bytes).asReadOnlyBuffer()),
            TollWriter.copyOf(toll))) {
      assertThat(same).isEqualTo(toll);
      assertThat(toll).isEqualTo(same);
      assertThat(same.hashCode()).isEqualTo(toll.hashCode());
    }
  }

  @Test
  void aByteOfAGapTellsTwoViewsApart() {
    byte[] other = new byte[22];
    other[21] = 1;

    assertThat(ObjectMethodsTest_CitizenReader.wrap(other))
        .isNotEqualTo(ObjectMethodsTest_CitizenWriter.create());
    assertThat(ObjectMethodsTest_CitizenReader.wrap(other).hashCode())
        .isNotEqualTo(ObjectMethodsTest_CitizenWriter.create().hashCode());
  }

  @Layout(size = 5, partial = true)
  interface Unexplored {}

  @Test
  void anotherLayoutOverTheSameBytesIsNotEqual() {
    byte[] bytes = new byte[5];

    assertThat(TollReader.wrap(bytes).equals(ObjectMethodsTest_UnexploredReader.wrap(bytes)))
        .isFalse();
    assertThat(TollReader.wrap(bytes).equals(null)).isFalse();
  }

  @Test
  void toStringShowsValuesInFileOrderAndNoControlCharacter() {
    var citizen =
        ObjectMethodsTest_CitizenReader.wrap(
            bytes("FF FF FF FF FF FF FF FF  01  41 1B 42  00 00 00 00  00 00 00 00 00  00"));

    assertThat(citizen.toString())
        .isEqualTo(
            "ObjectMethodsTest.Citizen{id=18446744073709551615, rank=CONSUL, name=\"A?B\", plot[2][2], toll={...}}");
  }

  record Celsius(byte degrees) {
    @Override
    public String toString() {
      return degrees + " \033C";
    }
  }

  record Key(byte[] bytes) {}

  @Layout(size = 3)
  interface Oven {
    @Slot(offset = 0, size = 1)
    Celsius heat();

    @Slot(offset = 1, size = 2)
    Key key();
  }

  @Test
  void toStringUsesThatOfAValueRecord() {
    assertThat(ObjectMethodsTest_OvenReader.wrap(bytes("15 AB CD")).toString())
        .isEqualTo("ObjectMethodsTest.Oven{heat=21 ?C, key=abcd}");
  }

  @Test
  void toStringOfALargeLayoutIsShort() {
    byte[] bytes = new byte[300_000];
    Arrays.fill(bytes, (byte) 'A');

    assertThat(ObjectMethodsTest_LibraryReader.wrap(bytes).toString().length()).isLessThan(200);
  }
}
