package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Pad;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @Layout(size = 4)
  interface Ascii {
    @Slot(offset = 0, size = 4)
    @Text(charset = "US-ASCII")
    String name();
  }

  @Layout(size = 4)
  interface Utf8 {
    @Slot(offset = 0, size = 4)
    @Text(charset = "UTF-8")
    String name();
  }

  @Layout(size = 4)
  interface Spaced {
    @Slot(offset = 0, size = 4)
    @Text(charset = "IBM437", pad = Pad.SPACE)
    String name();
  }

  @Layout(size = 4)
  interface Terminated {
    @Slot(offset = 0, size = 4)
    @Text(charset = "US-ASCII", pad = Pad.TERMINATED)
    String name();
  }

  @Layout(size = 8)
  interface Wide {
    @Slot(offset = 0, size = 8)
    @Text(charset = "UTF-16LE")
    String name();

    @Slot(offset = 0, size = 8)
    @Overlay
    @Text(charset = "UTF-16BE", pad = Pad.SPACE)
    String spaced();

    @Slot(offset = 0, size = 8)
    @Overlay
    @Text(charset = "UTF-16LE", pad = Pad.TERMINATED)
    String terminated();
  }

  @Test
  void textEndsAtTheFirstNulOrFillsTheSlot() {
    assertThat(TextTest_AsciiReader.wrap(bytes("41 00 42 00")).name()).isEqualTo("A");
    assertThat(TextTest_AsciiReader.wrap(bytes("52 4F 4D 41")).name()).isEqualTo("ROMA");
    assertThat(TextTest_AsciiReader.wrap(bytes("00 4F 4D 41")).name()).isEmpty();
  }

  @Test
  void shorterTextClearsTheRestOfTheSlot() {
    byte[] bytes = bytes("52 4F 4D 41");

    TextTest_AsciiWriter.wrap(bytes).setName("B");

    assertThat(hex(bytes)).isEqualTo("42 00 00 00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"41 00 EE EE", "41 EE EE 00"})
  void writingTheHeldTextKeepsBytesThatItDoesNotShow(String stored) {
    byte[] bytes = bytes(stored);
    var town = TextTest_AsciiWriter.wrap(bytes);

    town.setName(town.name());

    assertThat(hex(bytes)).isEqualTo(stored);
  }

  @Test
  void lengthIsCountedInBytes() {
    byte[] bytes = new byte[4];

    var town = TextTest_Utf8Writer.wrap(bytes).setName("ññ");

    assertThat(hex(bytes)).isEqualTo("C3 B1 C3 B1");
    assertThat(assertRefused(bytes, () -> town.setName("ñña")))
        .contains("room for 4 bytes, but the text takes 5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ñ", "A\0B", "A\0"})
  void textThatWouldNotReadBackIsRefused(String name) {
    byte[] bytes = bytes("52 4F 4D 41");

    assertThat(assertRefused(bytes, () -> TextTest_AsciiWriter.wrap(bytes).setName(name)))
        .contains("name would not read this text back");
  }

  @Test
  void spacePaddingIsStrippedFromTheEndAlone() {
    assertThat(TextTest_SpacedReader.wrap(bytes("20 82 20 20")).name()).isEqualTo(" é");
    assertThat(TextTest_SpacedReader.wrap(bytes("20 20 20 20")).name()).isEmpty();
  }

  @Test
  void spacePaddingIsWrittenAndATrailingSpaceRefused() {
    byte[] bytes = new byte[4];

    var town = TextTest_SpacedWriter.wrap(bytes).setName("é");

    assertThat(hex(bytes)).isEqualTo("82 20 20 20");
    assertRefused(bytes, () -> town.setName("A "));
  }

  @Test
  void terminatedTextMustLeaveRoomForItsNul() {
    byte[] bytes = bytes("52 4F 4D 41");
    var town = TextTest_TerminatedWriter.wrap(bytes);
    assertThat(town.name()).isEqualTo("ROMA");
    assertRefused(bytes, () -> town.setName("PISA"));

    town.setName("PIS");
    assertThat(hex(bytes)).isEqualTo("50 49 53 00");
  }

  @Test
  void nulIsAWholeCodeUnit() {
    byte[] bytes = bytes("41 00 00 01 00 00 5A 00");
    var town = TextTest_WideWriter.wrap(bytes);

    assertThat(town.name()).isEqualTo("A\u0100");
    assertThat(assertRefused(bytes, () -> town.setTerminated("ROMA"))).contains("room for 6 bytes");
  }

  @Test
  void spaceIsAWholeCodeUnit() {
    var town = TextTest_WideWriter.create().setSpaced("A\u2020");

    assertThat(hex(town.toByteArray())).isEqualTo("00 41 20 20 00 20 00 20");
    assertThat(town.spaced()).isEqualTo("A\u2020");
  }
}
