package dev.slotwise.formats.gpt;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Count;
import dev.slotwise.Derived;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/**
 * The image of a whole disk. Its first bytes are a master boot record, which tells old tools that
 * the disk is full. The real table is there twice, so make each change in both.
 */
@Layout(size = 512, order = LITTLE_ENDIAN)
@Magic(
    offset = 510,
    bytes = {0x55, 0xAA})
@Gap(offset = 444, size = 2)
public interface Gpt {
  /** What a BIOS runs. UEFI does not. */
  @Slot(offset = 0, size = 440)
  byte[] bootCode();

  /** The disk's number under the old scheme, usually 0. */
  @Slot(offset = 440, size = 4)
  @Unsigned
  @Hex
  long diskSignature();

  /** The old table: one protective partition, and three empty ones. */
  @Slot(offset = 446, size = 64)
  @Count(4)
  MbrPartition mbrPartitions(int index);

  /** The text at byte 512. The header is in the second sector, so this tells how long one is. */
  @Part(at = "512", size = "8")
  @Overlay
  @Text(charset = "ISO-8859-1")
  String signatureAt512();

  /** The bytes in a sector. */
  @Derived("signatureAt512 == 'EFI PART' ? 512 : 4096")
  int sectorSize();

  /** The table at the start of the disk. */
  @Part(at = "sectorSize", with = "primary = true")
  Header primary();

  /** Its copy at the end. */
  @Part(at = "primary.otherSector * sectorSize", with = "primary = false")
  Header backup();
}
