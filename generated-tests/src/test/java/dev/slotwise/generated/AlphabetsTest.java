package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Alphabet;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Pad;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlphabetsTest {
  @Alphabet(
      end = 0x50,
      value = {"7F= ", "80=ABCDE", "90=\"\\$é\n"})
  interface Letters {}

  @Alphabet("00=0123")
  interface Endless {}

  @Layout(size = 4)
  interface Name {
    @Slot(offset = 0, size = 4)
    @Text(alphabet = Letters.class, pad = Pad.TERMINATED)
    String name();

    @Slot(offset = 0, size = 4)
    @Overlay
    @Text(alphabet = Letters.class, pad = Pad.SPACE)
    String label();

    @Slot(offset = 0, size = 4)
    @Overlay
    @Text(alphabet = Endless.class)
    String pin();

    @Slot(offset = 0, size = 4)
    @Overlay
    @Text(charset = "IBM037", pad = Pad.SPACE)
    String ebcdic();
  }

  private final byte[] storage = bytes("80 E1 50 83");
  private final AlphabetsTest_NameWriter view = AlphabetsTest_NameWriter.wrap(storage);

  @Test
  void byteWithoutALetterReadsAndWritesAsItsNumber() {
    assertThat(view.name()).isEqualTo("A{E1}");
    assertThat(view.label()).isEqualTo("A{E1}{50}D");
    assertThat(hex(view.setName("{e2}B").toByteArray())).isEqualTo("E2 81 50 50");
  }

  @Test
  void sameTextInEitherCaseKeepsTheBytesAfterItsEnd() {
    view.setName("A{E1}").setName("A{e1}");
    assertThat(hex(storage)).isEqualTo("80 E1 50 83");
  }

  @Test
  void spacesOfTheAlphabetPadText() {
    assertThat(hex(view.setLabel("CA").toByteArray())).isEqualTo("82 80 7F 7F");
    assertThat(view.label()).isEqualTo("CA");
  }

  @Test
  void lettersThatMeanSomethingInJavaStayLetters() {
    assertThat(hex(view.setLabel("\"\\$é").toByteArray())).isEqualTo("90 91 92 93");
  }

  @Test
  void textThatWouldNotReadBackIsRefused() {
    for (String text : List.of("Z", "{80}", "A{50}", "{E", "{GG}", "ABCD", "\uFFFD")) {
      assertRefused(storage, () -> view.setName(text));
    }
    assertRefused(storage, () -> view.setLabel("A "));
    assertThat(assertRefused(storage, () -> view.setPin("12"))).contains("must take all 4 bytes");
    assertThat(hex(view.setPin("3210").toByteArray())).isEqualTo("03 02 01 00");
  }

  @Test
  void charsetOutsideJavaBaseGoesByItsTable() {
    assertThat(hex(view.setEbcdic("Hi1").toByteArray())).isEqualTo("C8 89 F1 40");
    assertThat(view.ebcdic()).isEqualTo("Hi1");
    assertThat(assertRefused(storage, () -> view.setEbcdic("€")))
        .endsWith("no byte for the character U+20AC");
  }
}
