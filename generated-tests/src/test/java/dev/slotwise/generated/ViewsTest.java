package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 4, 6})
  void wrapOfAnotherLengthSaysBothNumbers(int length) {
    String message = "Toll takes 5 bytes, but was given " + length;

    assertThat(
            assertThrows(IllegalArgumentException.class, () -> TollReader.wrap(new byte[length])))
        .hasMessageThat()
        .isEqualTo(message);
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> TollWriter.wrap(ByteBuffer.allocate(9).limit(length))))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 3, Integer.MAX_VALUE, Integer.MIN_VALUE})
  void offsetThatLeavesNoRoomIsRefusedAtOnce(int offset) {
    assertThrows(IndexOutOfBoundsException.class, () -> TollReader.wrap(new byte[7], offset));
  }

  @Test
  void readerSeesLaterChangesToItsArray() {
    byte[] bytes = new byte[7];
    Toll toll = TollReader.wrap(bytes, 2);

    bytes[4] = 1;

    assertThat(toll.fee()).isEqualTo(256);
  }

  @Test
  void copiesHoldJustTheViewAndShareNothingWithIt() {
    byte[] bytes = bytes("EE 01 02 00 00 00 EE");
    TollReader toll = TollReader.wrap(bytes, 1);

    toll.toByteArray()[0] = 9;
    TollWriter copy = TollWriter.copyOf(toll).setFee(3);

    assertThat(hex(copy.toByteArray())).isEqualTo("01 03 00 00 00");
    assertThat(hex(bytes)).isEqualTo("EE 01 02 00 00 00 EE");
  }

  @Test
  void createStartsFromZerosEachTime() {
    TollWriter.create().setFee(-1);

    assertThat(hex(TollWriter.create().toByteArray())).isEqualTo("00 00 00 00 00");
  }

  @Test
  void settersAndCopyFromReturnTheirWriter() {
    TollWriter toll = TollWriter.create();

    assertThat(toll.setFee(1)).isSameInstanceAs(toll);
    assertThat(toll.copyFrom(TollWriter.create())).isSameInstanceAs(toll);
  }

  @ParameterizedTest
  @CsvSource({"0, 2, 01 02 01 02 03 04 05", "2, 0, 03 04 05 06 07 06 07"})
  void copyFromAnOverlappingViewLosesNothing(int from, int to, String expected) {
    byte[] bytes = bytes("01 02 03 04 05 06 07");
    ByteBuffer direct = ByteBuffer.allocateDirect(7).put(0, bytes);

    TollWriter.wrap(bytes, to).copyFrom(TollReader.wrap(bytes, from));
    TollWriter.wrap(direct, to).copyFrom(TollReader.wrap(direct, from));

    assertThat(hex(bytes)).isEqualTo(expected);
    assertThat(hex(direct)).isEqualTo(expected);
  }
}
