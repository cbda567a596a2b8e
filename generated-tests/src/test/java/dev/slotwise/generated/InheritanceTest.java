package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import org.junit.jupiter.api.Test;

class InheritanceTest {
  @Magic(offset = 0, text = "H")
  @Gap(offset = 1, size = 1)
  interface Framed {}

  interface Treasury extends Framed {
    int DEBT_LIMIT = -100;

    @Slot(offset = 2, size = 2)
    @Signed
    int denarii();

    default boolean bankrupt() {
      return denarii() < DEBT_LIMIT;
    }
  }

  interface Census extends Framed {
    @Slot(offset = 4, size = 1)
    @Unsigned
    int people();
  }

  @Layout(size = 5, order = LITTLE_ENDIAN)
  interface Pc extends Treasury, Census {}

  @Layout(size = 5, order = BIG_ENDIAN)
  interface Mac extends Treasury, Census {}

  @Test
  void inheritedSlotTakesTheOrderOfEachLayout() {
    byte[] bytes = bytes("48 EE 01 02 C8");

    assertThat(InheritanceTest_PcReader.wrap(bytes).denarii()).isEqualTo(0x0201);
    assertThat(InheritanceTest_MacReader.wrap(bytes).denarii()).isEqualTo(0x0102);
  }

  @Test
  void magicAndGapsReachedByTwoPathsAreInheritedOnce() {
    var city = InheritanceTest_MacWriter.create().setDenarii(-2).setPeople(200);

    assertThat(hex(city.toByteArray())).isEqualTo("48 00 FF FE C8");
    assertThat(InheritanceTest_MacReader.matches(new byte[5], 0)).isFalse();
  }

  @Test
  void defaultMethodsComputeFromTheLiveBytes() {
    var city = InheritanceTest_PcWriter.create();

    assertThat(city.setDenarii(-100).bankrupt()).isFalse();
    assertThat(city.setDenarii(-101).bankrupt()).isTrue();
  }
}
