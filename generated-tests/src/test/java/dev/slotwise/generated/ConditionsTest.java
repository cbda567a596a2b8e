package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ConditionsTest {
  enum Kind {
    @Code(1)
    SWORD,
    @Code(value = 2, to = 4)
    POTION
  }

  @Layout(size = 2)
  interface Sword {
    @Slot(offset = 0, size = 1)
    byte damage();

    @Slot(offset = 1, size = 1)
    byte wear();
  }

  @Layout(size = 3, order = BIG_ENDIAN, partial = true)
  interface Item {
    @Slot(offset = 0, size = 1)
    Kind kind();

    @Slot(offset = 1, size = 2)
    @Overlay
    @When("kind == SWORD")
    Optional<? extends Sword> sword();

    @Slot(offset = 1, size = 2)
    @Overlay
    @When("kind == POTION")
    @Encoded(Encoding.BCD)
    OptionalInt doses();

    @Slot(offset = 1, size = 1)
    @Overlay
    @When("has(doses)")
    Optional<Kind> refill();

    @Slot(offset = 1, size = 2)
    @Overlay
    @Count(2)
    @When("8 / kindCode == 1")
    @Unsigned
    Optional<Long> runes(int i);

    @Slot(offset = 1, size = 2)
    @Overlay
    @Count(1)
    @When("kindCode == 9")
    Optional<? extends Sword> spares(int i);

    boolean hasSword();
  }

  @Layout(size = 3)
  interface Relic extends Item {
    @Slot(offset = 2, size = 1)
    byte age();

    @Derived("has(sword) ? sword.damage * age : 0")
    int power();
  }

  private final byte[] storage = bytes("01 12 34");
  private final ConditionsTest_ItemWriter item = ConditionsTest_ItemWriter.wrap(storage);

  @Test
  void overlayIsThereOnlyWhileItsConditionHolds() {
    item.sword().orElseThrow().setWear((byte) 0x56);
    assertThat(item.hasSword()).isTrue();
    assertThat(item.doses()).isEmpty();
    assertThat(item.spares(0)).isEmpty();
    item.setKindCode(3);
    assertThat(item.sword()).isEmpty();
    assertThat(item.doses()).hasValue(1256);
    assertThat(item.setKindCode(5).runes())
        .containsExactly(Optional.of(0x12L), Optional.of(0x56L))
        .inOrder();
  }

  @Test
  void whatIsAbsentCannotBeSetOrReadRaw() {
    assertThat(assertThrows(IllegalStateException.class, () -> item.setDoses(1)))
        .hasMessageThat()
        .isEqualTo("ConditionsTest.Item.doses is absent; it is there only when kind == POTION");
    assertThrows(IllegalStateException.class, item::dosesRaw);
    assertThrows(IllegalStateException.class, item::refillCode);
    assertThrows(IllegalStateException.class, () -> item.setDosesRaw(1));
    assertThat(hex(storage)).isEqualTo("01 12 34");
    assertThat(item.toString()).contains("doses=absent");
  }

  @Test
  void conditionThatCannotBeComputedThrows() {
    item.setKindCode(0);
    assertThat(assertThrows(IllegalStateException.class, item::hasRunes))
        .hasMessageThat()
        .isEqualTo(
            "ConditionsTest.Item.runes cannot compute 8 / kindCode == 1: it divides by zero");
    assertThrows(IllegalStateException.class, () -> item.runes(0));
  }

  @Test
  void refinementInheritsConditionsAndNamesTheirSlots() {
    assertThat(ConditionsTest_RelicReader.wrap(bytes("01 07 03")).power()).isEqualTo(21);
    assertThat(ConditionsTest_RelicReader.wrap(bytes("02 07 03")).power()).isEqualTo(0);
  }
}
