package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RawBytesTest {
  @Layout(size = 4)
  @Gap(offset = 0, size = 1)
  interface Seal {
    @Slot(offset = 1, size = 3)
    byte[] digest();
  }

  @Test
  void getterReturnsACopy() {
    var seal = RawBytesTest_SealReader.wrap(bytes("EE 01 02 03"));

    seal.digest()[0] = 9;

    assertThat(hex(seal.digest())).isEqualTo("01 02 03");
  }

  @Test
  void setterCopiesItsArgument() {
    byte[] bytes = bytes("EE 01 02 03");
    byte[] digest = bytes("0A 0B 0C");

    RawBytesTest_SealWriter.wrap(bytes).setDigest(digest);
    digest[0] = 9;

    assertThat(hex(bytes)).isEqualTo("EE 0A 0B 0C");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 4})
  void anotherLengthIsRefused(int length) {
    byte[] bytes = bytes("EE 01 02 03");

    assertThat(
            assertRefused(
                bytes, () -> RawBytesTest_SealWriter.wrap(bytes).setDigest(new byte[length])))
        .endsWith("digest holds 3 bytes, not " + length);
  }
}
