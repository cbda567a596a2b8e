package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class UuidsTest {
  @Layout(size = 32, order = BIG_ENDIAN)
  interface Partition {
    @Slot(offset = 0, size = 16)
    UUID rfc();

    @Slot(offset = 16, size = 16, order = LITTLE_ENDIAN)
    UUID guid();
  }

  @Test
  void littleEndianReversesOnlyTheFirstThreeFields() {
    UUID efi = UUID.fromString("C12A7328-F81F-11D2-BA4B-00A0C93EC93B");
    byte[] stored =
        bytes(
            "C1 2A 73 28 F8 1F 11 D2 BA 4B 00 A0 C9 3E C9 3B  28 73 2A C1 1F F8 D2 11 BA 4B 00 A0 C9 3E C9 3B");
    assertThat(UuidsTest_PartitionWriter.create().setRfc(efi).setGuid(efi).toByteArray())
        .isEqualTo(stored);
    assertThat(UuidsTest_PartitionReader.wrap(stored).rfc()).isEqualTo(efi);
    assertThat(UuidsTest_PartitionReader.wrap(stored).guid()).isEqualTo(efi);
  }
}
