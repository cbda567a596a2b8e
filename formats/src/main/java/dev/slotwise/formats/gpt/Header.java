package dev.slotwise.formats.gpt;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Checksum;
import dev.slotwise.Gap;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;

/** One of the two copies of the table. Places count in sectors from the start of the disk. */
@Layout(size = 92, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "EFI PART")
@Gap(offset = 20, size = 4)
@Unsigned
public interface Header {
  /** The bytes in a sector. */
  @Given
  int sectorSize();

  /** Whether this is the copy at the start of the disk. */
  @Given
  boolean primary();

  /** The version of the format: 0x10000 is 1.0. */
  @Slot(offset = 8, size = 4)
  @Hex
  long revision();

  /** The bytes of this header. */
  @Slot(offset = 12, size = 4)
  @Range(min = 92, max = 4096)
  long headerSize();

  /** The CRC of this header, and so also of {@link #partitionsCrc}. */
  @Slot(offset = 16, size = 4)
  @Checksum("crc32(0, headerSize)")
  @Hex
  long headerCrc();

  /** Where this header lies. */
  @Slot(offset = 24, size = 8)
  long thisSector();

  /** Where the other one lies. */
  @Slot(offset = 32, size = 8)
  long otherSector();

  /** The first sector that a partition may take. */
  @Slot(offset = 40, size = 8)
  long firstUsableSector();

  /** The last sector that a partition may take. */
  @Slot(offset = 48, size = 8)
  long lastUsableSector();

  /** Tells this disk from all others. */
  @Slot(offset = 56, size = 16)
  UUID diskId();

  /** Where the entries start. */
  @Slot(offset = 72, size = 8)
  long partitionsSector();

  /** How many entries there are, used or not: usually 128. */
  @Slot(offset = 80, size = 4)
  long partitionCount();

  /** The bytes of one entry. */
  @Slot(offset = 84, size = 4)
  @Range(min = 128)
  long entrySize();

  /** The CRC of all the entries. */
  @Slot(offset = 88, size = 4)
  @Checksum("crc32(partitions)")
  @Hex
  long partitionsCrc();

  /** The zeros that fill the sector. */
  @Part(size = "sectorSize - 92")
  ByteBuffer padding();

  /** The entries. Tools number them from 1. */
  @Part(at = "partitionsSector * sectorSize", count = "partitionCount", each = "entrySize")
  List<? extends Partition> partitions();
}
