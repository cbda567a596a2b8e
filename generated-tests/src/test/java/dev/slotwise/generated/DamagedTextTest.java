package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import org.junit.jupiter.api.Test;

class DamagedTextTest {
  @Layout(size = 6)
  interface Label {
    @Slot(offset = 0, size = 6)
    @Text(charset = "UTF-8")
    String text();
  }

  @Test
  void bytesThatAreNoTextAreNotReplacedByWhatTheyReadAs() {
    var label = DamagedTextTest_LabelWriter.wrap(bytes("63 E9 00 00 00 00"));

    assertThat(
            assertThrows(IllegalArgumentException.class, () -> label.setText(label.text() + "!")))
        .hasMessageThat()
        .contains("holds bytes that are no text in UTF-8");
    assertThat(hex(label.setText(label.text()).toByteArray())).isEqualTo("63 E9 00 00 00 00");
    assertThat(hex(label.setText("d").toByteArray())).isEqualTo("64 00 00 00 00 00");
  }

  @Test
  void replacementCharacterThatIsReallyStoredIsText() {
    var label = DamagedTextTest_LabelWriter.wrap(bytes("EF BF BD 00 00 00"));

    assertThat(hex(label.setText(label.text() + "!").toByteArray())).isEqualTo("EF BF BD 21 00 00");
  }
}
