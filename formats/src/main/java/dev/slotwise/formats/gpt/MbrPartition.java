package dev.slotwise.formats.gpt;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** An entry of the master boot record. */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Unsigned
public interface MbrPartition {
  /** Whether a BIOS may boot from it. */
  @Slot(offset = 0, size = 1)
  @Bits(0x80)
  boolean bootable();

  /** The first sector as head, sector and cylinder, which nothing reads today. */
  @Slot(offset = 1, size = 3)
  byte[] firstChs();

  /** What it holds: 0xEE protects a GUID partition table, and 0 is unused. */
  @Slot(offset = 4, size = 1)
  @Hex
  int type();

  /** The last sector, in the same old form. */
  @Slot(offset = 5, size = 3)
  byte[] lastChs();

  /** Where it starts, in sectors. */
  @Slot(offset = 8, size = 4)
  long firstSector();

  /** Its length in sectors, or 0xFFFFFFFF if there are more. */
  @Slot(offset = 12, size = 4)
  long sectorCount();
}
