package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Bits;
import dev.slotwise.Checksum;
import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.When;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealingTest {
  @Layout(size = 3, partial = true)
  interface Circle {
    @Slot(offset = 1, size = 1)
    @Checksum("sum8(0, 3)")
    byte sum();

    @Slot(offset = 2, size = 1)
    @Checksum("~sum")
    byte complement();
  }

  @Test
  void checksumsThatCannotBothMatchFailTheSeal() {
    byte[] stored = bytes("07 00 00");
    var circle = SealingTest_CircleWriter.wrap(stored);
    assertThat(assertThrows(IllegalStateException.class, circle::seal))
        .hasMessageThat()
        .contains("complement cannot be made to match");
    assertThat(stored).isEqualTo(bytes("07 00 00"));
  }

  @Layout(size = 2)
  interface Entry {
    @Slot(offset = 0, size = 1)
    byte value();

    @Slot(offset = 1, size = 1)
    @Checksum(value = "~sum8(0, 2)", when = "value != 0")
    byte check();

    boolean checkMatches();
  }

  @Layout(size = 2)
  @Magic(offset = 0, text = "T")
  interface Tag {
    @Slot(offset = 1, size = 1)
    @Checksum("sum8(0, 1)")
    byte copy();
  }

  @Layout(size = 8, partial = true)
  interface Bank {
    @Slot(offset = 0, size = 1)
    @Checksum("sum8(0, length)")
    byte total();

    @Slot(offset = 1, size = 1)
    byte length();

    @Slot(offset = 2, size = 4)
    @Count(2)
    Entry entries(int i);

    @Slot(offset = 6, size = 2)
    @Overlay
    @When("length == 8")
    Optional<? extends Tag> tag();

    @Derived("tag.copy")
    int copyOfTag();
  }

  @Layout(size = 3)
  interface Odd {
    @Slot(offset = 0, size = 1)
    @Bits(0xF0)
    int high();

    @Slot(offset = 0, size = 1)
    @Bits(0x0F)
    @Checksum("sum8(0, 1) >> 4")
    int nibble();

    @Slot(offset = 1, size = 1)
    @Encoded(Encoding.BCD)
    @Checksum("-sum8(0, 1)")
    int decimal();

    @Slot(offset = 2, size = 1)
    @Checksum("xor8(0, high - 7)")
    byte varying();
  }

  private final byte[] storage = bytes("00 06  05 00  00 77  54 00");
  private final SealingTest_BankWriter bank = SealingTest_BankWriter.wrap(storage);

  @Test
  void nestedChecksumsAreSealedBeforeThoseThatCoverThem() {
    assertThat(bank.totalMatches()).isFalse();
    assertThat(hex(bank.seal().toByteArray())).isEqualTo("7C 06 05 FA 00 77 54 00");
    assertThat(bank.totalMatches()).isTrue();
    assertThat(bank.entries(1).checkMatches()).isTrue();
    assertThat(bank.wrongChecksum()).isEmpty();
  }

  @Test
  void overlayIsSealedOnlyWithItsConditionAndItsMagic() {
    assertThat(hex(bank.setLength((byte) 8).seal().toByteArray())).endsWith("54 54");
    storage[6] = 0;
    assertThat(hex(bank.seal().toByteArray())).endsWith("00 54");
    assertThat(bank.wrongChecksum()).isEmpty();
  }

  @Test
  void expressionCannotReadThroughAnOverlayWithoutItsMagic() {
    assertThat(bank.setLength((byte) 8).seal().copyOfTag()).isEqualTo(0x54);
    storage[6] = 0;
    assertThat(assertThrows(IllegalStateException.class, bank::copyOfTag))
        .hasMessageThat()
        .endsWith("only when its magic is in place");
  }

  @Test
  void sealThatFailsRestoresEveryByte() {
    bank.setLength((byte) 9);
    assertThat(assertThrows(IllegalStateException.class, bank::seal))
        .hasMessageThat()
        .startsWith("SealingTest.Bank.total cannot compute sum8(0, length): ");
    assertThat(hex(storage)).isEqualTo("00 09 05 00 00 77 54 00");
    assertThat(bank.totalMatches()).isFalse();
  }

  @Test
  void ownBitsCountAsZeroAndTheValueIsCutToItsDigits() {
    // 0x99 is 153, and -153 leaves 47 when divided by 100.
    assertThat(hex(SealingTest_OddWriter.wrap(bytes("9F FF 00")).seal().toByteArray()))
        .isEqualTo("99 47 DE");
  }

  @Test
  void writerRefusesAWrongChecksumAtAnyDepth(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("bank"), new byte[8]);
    bank.seal().entries(0).setValue((byte) 6).setCheck((byte) 0xF9);
    bank.writeTo(new ByteArrayOutputStream());
    bank.entries(0).setValue((byte) 7).setCheck((byte) 0xF9);
    bank.setTotal((byte) 0x7D);

    assertThat(assertThrows(IOException.class, () -> bank.writeTo(file)))
        .hasMessageThat()
        .isEqualTo(
            "SealingTest.Bank.entries[0].check is a wrong checksum, so nothing was written; call seal() to update it, or write toByteArray() as it is");
    assertThrows(IOException.class, () -> bank.writeAt(file, 0));
    assertThrows(IOException.class, () -> bank.writeTo(new ByteArrayOutputStream()));
    assertThat(Files.readAllBytes(file)).isEqualTo(new byte[8]);
  }

  @Test
  void readerWritesWhateverItHolds(@TempDir Path folder) throws IOException {
    SealingTest_BankReader.wrap(storage).writeTo(folder.resolve("bank"));
    assertThat(hex(Files.readAllBytes(folder.resolve("bank"))))
        .isEqualTo("00 06 05 00 00 77 54 00");
  }
}
