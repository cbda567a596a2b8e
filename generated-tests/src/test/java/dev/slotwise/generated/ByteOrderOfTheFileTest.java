package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;

import dev.slotwise.Checksum;
import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Packed;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.nio.ByteOrder;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ByteOrderOfTheFileTest {
  @Layout(size = 8, bigEndianWhen = "2 / mark == 1")
  @Unsigned
  interface Head {
    @Slot(offset = 0, size = 1)
    int mark();

    @Slot(offset = 1, size = 2)
    int value();

    @Slot(offset = 3, size = 2, order = BIG_ENDIAN)
    int fixed();

    @Slot(offset = 1, size = 2)
    @Overlay
    @Encoded(Encoding.BCD)
    OptionalInt digits();

    @Slot(offset = 1, size = 3)
    @Overlay
    @Count(2)
    @Packed(12)
    int packed(int i);

    @Slot(offset = 5, size = 1)
    int spare();

    @Slot(offset = 6, size = 2)
    @Checksum("sum16(0, 8)")
    int sum();
  }

  @Layout(size = 8)
  interface Outer {
    @Slot(offset = 0, size = 8)
    Head head();

    @Derived("head.digits + head.packed[1]")
    int total();
  }

  @Layout(size = 1, bigEndianWhen = "big")
  interface Capture {
    @Slot(offset = 0, size = 1)
    boolean big();

    @Part
    List<? extends Packet> packets();
  }

  @Layout(size = 2, bigEndianWhen = "capture.big")
  interface Packet {
    @Given
    Capture capture();

    @Slot(offset = 0, size = 2)
    short length();

    @Part(count = "length", each = "2")
    List<Short> words();
  }

  @Test
  void slotIsReadInTheOrderThatTheFileSaysNow() {
    ByteOrderOfTheFileTest_HeadWriter head =
        ByteOrderOfTheFileTest_HeadWriter.wrap(bytes("02 12 34 56 78 00 00 00"));

    assertThat(head.value()).isEqualTo(0x1234);
    assertThat(head.packed()).containsExactly(0x123, 0x456).inOrder();
    assertThat(head.asByteBuffer().order()).isEqualTo(ByteOrder.BIG_ENDIAN);
    head.setMark(1);
    assertThat(head.value()).isEqualTo(0x3412);
    assertThat(head.digits()).hasValue(3412);
    assertThat(head.packed()).containsExactly(0x412, 0x563).inOrder();
    assertThat(head.fixed()).isEqualTo(0x5678);
    assertThat(head.asByteBuffer().order()).isEqualTo(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void settersAndSumsFollowIt() {
    assertThat(
            hex(
                ByteOrderOfTheFileTest_HeadWriter.create()
                    .setMark(2)
                    .setValue(0x0304)
                    .seal()
                    .toByteArray()))
        .isEqualTo("02 03 04 00 00 00 06 03");
    assertThat(
            hex(
                ByteOrderOfTheFileTest_HeadWriter.create()
                    .setMark(1)
                    .setValue(0x0304)
                    .seal()
                    .toByteArray()))
        .isEqualTo("01 04 03 00 00 00 04 04");
  }

  @Test
  void orderThatCannotBeWorkedOutFailsOnlyWhatNeedsIt() {
    ByteOrderOfTheFileTest_HeadReader head =
        ByteOrderOfTheFileTest_HeadReader.wrap(bytes("00 12 34 56 78 00 00 00"));

    assertThat(faultOf(head::value))
        .endsWith("Head cannot compute 2 / mark == 1: it divides by zero");
    assertThat(head.fixed()).isEqualTo(0x5678);
    assertThat(head.sumMatches()).isFalse();
    assertThat(head.toString()).contains("value=invalid");
    assertThat(head.toByteArray()).hasLength(8);
  }

  @Test
  void expressionReadsANestedLayoutInItsOwnOrder() {
    assertThat(ByteOrderOfTheFileTest_OuterReader.wrap(bytes("02 12 34 56 00 00 00 00")).total())
        .isEqualTo(1234 + 0x456);
    assertThat(ByteOrderOfTheFileTest_OuterReader.wrap(bytes("01 12 34 56 00 00 00 00")).total())
        .isEqualTo(3412 + 0x563);
  }

  @Test
  void givenDecidesTheOrderOfHeadAndParts() {
    assertThat(
            ByteOrderOfTheFileTest_CaptureReader.wrap(bytes("01 00 01 01 02"))
                .packets()
                .get(0)
                .words())
        .containsExactly((short) 0x0102);
    assertThat(
            ByteOrderOfTheFileTest_CaptureReader.wrap(bytes("00 01 00 01 02"))
                .packets()
                .get(0)
                .words())
        .containsExactly((short) 0x0201);
  }
}
