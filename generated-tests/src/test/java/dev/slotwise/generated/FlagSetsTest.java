package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FlagSetsTest {
  enum Badge {
    @Code(0x01)
    STONE,
    @Code(0x06)
    WATER,
    @Code(0x80)
    EARTH
  }

  @Layout(size = 2, order = LITTLE_ENDIAN)
  interface Trainer {
    @Slot(offset = 0, size = 2)
    @Bits(0x0FF0)
    Set<Badge> badges();
  }

  @Test
  void constantIsInTheSetWhenAllItsBitsAre() {
    assertThat(FlagSetsTest_TrainerReader.wrap(bytes("60 08")).badges())
        .containsExactly(Badge.WATER, Badge.EARTH);
    assertThat(FlagSetsTest_TrainerReader.wrap(bytes("30 00")).badges())
        .containsExactly(Badge.STONE);
  }

  @Test
  void setterKeepsUnnamedBitsAndMasksThatArePartlySet() {
    var trainer = FlagSetsTest_TrainerWriter.wrap(bytes("3F F4"));
    assertThat(hex(trainer.setBadges(Set.of(Badge.EARTH)).toByteArray())).isEqualTo("2F FC");
    assertThat(hex(trainer.setBadges(Set.of(Badge.WATER)).toByteArray())).isEqualTo("6F F4");
    assertThat(trainer.setBadges(Set.of()).badgesRaw()).isEqualTo(0x40);
  }

  @Test
  void changingTheSetLeavesTheBytesAlone() {
    var trainer = FlagSetsTest_TrainerWriter.create();
    trainer.badges().add(Badge.STONE);
    assertThat(trainer.badges()).isEmpty();
  }
}
