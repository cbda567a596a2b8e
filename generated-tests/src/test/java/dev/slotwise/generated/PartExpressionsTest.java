package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;

import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Part;
import dev.slotwise.Scale;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class PartExpressionsTest {
  @Layout(size = 2)
  @Unsigned
  interface Entry {
    @Slot(offset = 0, size = 1)
    int key();

    @Slot(offset = 1, size = 1)
    @Encoded(Encoding.BCD)
    @Scale(factor = 0.5)
    double weight();
  }

  @Layout(size = 1)
  @Unsigned
  interface Group {
    @Slot(offset = 0, size = 1)
    int length();

    @Part(count = "length")
    List<? extends Entry> entries();

    @Part(after = "entries")
    @When("length > 0")
    @Text(charset = "US-ASCII")
    Optional<String> name();
  }

  @Layout(size = 3, order = LITTLE_ENDIAN)
  @Unsigned
  interface Index {
    @Slot(offset = 0, size = 1)
    int wanted();

    @Slot(offset = 1, size = 2)
    @Count(2)
    byte keys(int i);

    @Part(count = "2")
    List<? extends Group> groups();

    @Part(after = "groups", size = "2")
    @When("rest() >= 2")
    OptionalInt version();

    @Part(at = "lastIndexOf(0x61, 0)", size = "rest() - 1")
    ByteBuffer fromLastName();

    @Part(at = "1", count = "4")
    @Packed(4)
    List<Integer> nibbles();

    @Derived("groups[wanted].entries[0].weight")
    int firstWeight();

    @Derived("first(groups, has(first(it.entries, it.key == wanted))).length")
    int lengthOfHolder();

    @Derived("has(first(groups, it.name == 'a' && size(it) == 5))")
    boolean hasShortA();

    @Derived("start(first(keys, it == wanted))")
    int placeOfKey();

    @Derived("start(first(groups[1].entries, start(it) > 9))")
    int placeOfEntry();

    @Derived("first(nibbles, it > wanted, -it)")
    int highestNibble();

    @Derived("start(first(groups, true, 0))")
    int placeAmongEquals();

    @Derived("first(first(groups, true, -it.length).entries, it.key != wanted, -it.weight).key")
    int keyOfHeaviest();

    @Derived("start(groups[1]) * 100 + end(groups[1].entries)")
    int places();

    @Derived("size(groups) * 100 + count(groups[1].entries)")
    int sizes();

    @Derived("version + nibbles[3] + first(nibbles, it > 7)")
    int values();

    @Derived("lastIndexOf(0xEE)")
    int missing();
  }

  private static PartExpressionsTest_IndexReader open(int wanted, String more) {
    // A byte before the file shows that places count from the file's start.
    return PartExpressionsTest_IndexReader.wrap(
        bytes("EE %02X 07 98  01 05 12 61 00  02 06 34 07 56 61 00 %s".formatted(wanted, more)), 1);
  }

  @Test
  void pathGoesThroughListsToAStoredNumber() {
    assertThat(open(1, "").firstWeight()).isEqualTo(34);
    assertThat(open(0, "01 02").values()).isEqualTo(0x0201 + 9 + 8);
  }

  @Test
  void indexOutsideAListIsAFaultOfTheFile() {
    assertThat(faultOf(open(2, "")::firstWeight))
        .isEqualTo(
            "PartExpressionsTest.Index.firstWeight cannot compute groups[wanted].entries[0].weight: PartExpressionsTest.Index.groups has no element 2");
  }

  @Test
  void firstSearchesListsAndArrays() {
    assertThat(open(5, "").lengthOfHolder()).isEqualTo(1);
    assertThat(open(7, "").lengthOfHolder()).isEqualTo(2);
    assertThat(open(7, "").placeOfKey()).isEqualTo(1);
    assertThat(open(0, "").hasShortA()).isTrue();
    assertThat(open(0, "").placeOfEntry()).isEqualTo(11);
    assertThat(faultOf(open(9, "")::lengthOfHolder))
        .endsWith("no element of PartExpressionsTest.Index.groups meets the condition");
  }

  @Test
  void firstWithAnOrderTakesTheLeastAndOfEqualsTheEarliest() {
    assertThat(open(0, "").highestNibble()).isEqualTo(9);
    assertThat(open(0, "").placeAmongEquals()).isEqualTo(3);
    assertThat(open(0, "").keyOfHeaviest()).isEqualTo(7);
    assertThat(open(7, "").keyOfHeaviest()).isEqualTo(6);
    assertThat(faultOf(open(9, "")::highestNibble))
        .endsWith("no element of PartExpressionsTest.Index.nibbles meets the condition");
  }

  @Test
  void placesCountFromTheStartOfTheFile() {
    assertThat(open(0, "").places()).isEqualTo(813);
    assertThat(open(0, "").sizes()).isEqualTo(1202);
  }

  @Test
  void restDecidesWhetherALaterVersionsFieldIsThere() {
    assertThat(open(0, "01").version()).isEmpty();
    assertThat(open(0, "01").byteSize()).isEqualTo(15);
    assertThat(open(0, "01 02").byteSize()).isEqualTo(17);
    assertThat(faultOf(open(0, "")::values))
        .endsWith("version is absent; it is there only when rest() >= 2");
  }

  @Test
  void lastIndexOfLooksOnlyWithinTheFile() {
    assertThat(hex(open(0, "01").fromLastName())).isEqualTo("61 00");
    assertThat(open(0, "").missing()).isEqualTo(-1);
  }
}
