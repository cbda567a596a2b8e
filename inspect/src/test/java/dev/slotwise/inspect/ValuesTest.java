package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.inspect.value.Value;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private final byte[] bytes = Tolls.bytes();
  private final Document toll = Tolls.over(bytes);

  @Test
  void eachKindIsReadAsItsJavaType() {
    assertThat(toll.value("fee").asLong()).isEqualTo(300);
    assertThat(toll.value("wagons").asLong()).isEqualTo(5);
    assertThat(toll.value("paid").asBoolean()).isTrue();
    assertThat(toll.value("cargo").asConstant()).hasValue("GRAIN");
    assertThat(toll.value("cargo").asLong()).isEqualTo(2);
    assertThat(toll.value("driver").asText()).isEqualTo("Ave");
    assertThat(toll.value("ratio").asDouble()).isEqualTo(1.5);
    assertThat(toll.value("cells[1].height").asLong()).isEqualTo(9);
    assertThat(toll.value("serial").get())
        .isEqualTo(new Value.Whole(new BigInteger("bb09aa073fc00000", 16)));
  }

  @Test
  void setterChangesItsOwnBitsAlone() {
    toll.value("fee").set(0x1234);
    toll.value("paid").set(false);
    toll.value("cargo").set("wine");
    toll.value("driver").set("é");
    toll.value("ratio").set(-2.0);

    assertThat(bytes)
        .isEqualTo(Tolls.bytesWith(2, "3412" + "05" + "08" + "c3a9000000" + "000000c0"));
  }

  @Test
  void writingBackWhatWasReadChangesNothing() {
    byte[] odd = Tolls.bytesWith(5, "03" + "63e900eeee" + "0100c07f");
    Document document = Tolls.over(odd);

    for (String path : List.of("cargo", "driver", "ratio", "paid", "serial")) {
      document.value(path).set(document.value(path).get());
    }

    assertThat(odd).isEqualTo(Tolls.bytesWith(5, "03" + "63e900eeee" + "0100c07f"));
  }

  @Test
  void bytesThatAreNoTextAreNotReplacedByWhatTheyReadAs() {
    ValueNode driver = Tolls.over(Tolls.bytesWith(6, "63e900")).value("driver");

    assertRefused(
        () -> driver.set(driver.asText() + "!"), "driver: it holds bytes that are no text");
  }

  @Test
  void valueThatDoesNotFitOrIsOfAnotherKindChangesNothing() {
    assertRefused(() -> toll.value("wagons").set(16), "wagons: it holds 0 to 15, not 16");
    assertRefused(() -> toll.value("fee").set(1.5), "fee: it holds unsigned integer, not 1.5");
    assertRefused(() -> toll.value("ratio").set(1e39), "too large for a float");
    assertRefused(
        () -> toll.value("driver").asLong(), "driver holds another kind of value: text in UTF-8");
    assertRefused(() -> toll.value("cells"), "give one such as cells[0].height");
    assertThat(bytes).isEqualTo(Tolls.bytes());
  }

  @Test
  void childrenAreInFileOrderWithGapsAndMagic() {
    assertThat(
            toll.root().children().stream().map(node -> node.offset() + " " + node.path()).toList())
        .containsExactly(
            "0 (magic)",
            "2 fee",
            "4 wagons",
            "4 paid",
            "5 cargo",
            "6 driver",
            "11 ratio",
            "11 serial",
            "15 cells",
            "19 (gap)")
        .inOrder();
  }

  @Test
  void wrongSizeOrMagicIsRefused() {
    assertRefused(() -> Tolls.over(new byte[3]), "the buffer has 3 bytes; Toll takes 23 bytes");
    assertRefused(() -> Tolls.over(Tolls.bytesWith(0, "4d5a")), "not a Toll: offset 0 holds 4d 5a");
  }

  private static void assertRefused(Runnable action, String message) {
    assertThat(assertThrows(InspectException.class, action::run))
        .hasMessageThat()
        .contains(message);
  }
}
