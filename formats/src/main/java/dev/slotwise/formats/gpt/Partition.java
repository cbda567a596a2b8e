package dev.slotwise.formats.gpt;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** An entry of the table. One that is not used is all zeros. */
@Layout(size = 128, order = LITTLE_ENDIAN)
public interface Partition {
  /** The bytes in a sector. */
  @Given
  int sectorSize();

  /** Whether the entry is in the table at the start of the disk. */
  @Given
  boolean primary();

  /** What it holds: an EFI system partition has {@code c12a7328-f81f-11d2-ba4b-00a0c93ec93b}. */
  @Slot(offset = 0, size = 16)
  UUID type();

  /** Tells this partition from all others. */
  @Slot(offset = 16, size = 16)
  UUID id();

  /** Its first sector. */
  @Slot(offset = 32, size = 8)
  long firstSector();

  /** Its last sector, which is part of it. */
  @Slot(offset = 40, size = 8)
  long lastSector();

  /** How firmware treats it. */
  @Slot(offset = 48, size = 6)
  Set<Attribute> attributes();

  /** Bits whose meaning depends on the type. */
  @Slot(offset = 54, size = 2)
  @Unsigned
  @Hex
  int typeAttributes();

  /** A name for people. */
  @Slot(offset = 56, size = 72)
  @Text(charset = "UTF-16LE")
  String name();

  /** Whether the entry stands for a partition. */
  @Derived("firstSector != 0")
  boolean used();

  /** Its content. The backup lists the same bytes, so only the primary table has them. */
  @Part(at = "firstSector * sectorSize", size = "(lastSector - firstSector + 1) * sectorSize")
  @When("used && primary")
  Optional<ByteBuffer> data();

  /** The attributes that mean the same for every type. */
  enum Attribute {
    /** The machine does not work without it. */
    @Code(1)
    REQUIRED,
    /** The firmware does not look into it. */
    @Code(2)
    NO_BLOCK_IO,
    /** A BIOS may boot from it. */
    @Code(4)
    LEGACY_BOOTABLE
  }
}
