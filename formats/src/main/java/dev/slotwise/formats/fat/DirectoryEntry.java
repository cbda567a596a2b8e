package dev.slotwise.formats.fat;

import static dev.slotwise.Encoding.DOS_TIME;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.Pad.SPACE;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Scale;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.Set;

/**
 * A file, a folder or the volume's label. If it has a {@link #longName}, it is only a piece of the
 * name of a later entry, and its other values mean nothing. Times are local.
 */
@Layout(size = 32, order = LITTLE_ENDIAN)
@Gap(offset = 20, size = 2) // the high half of the first cluster, in FAT32
@Unsigned
public interface DirectoryEntry {
  /** The short name before its dot, in capitals. */
  @Slot(offset = 0, size = 8)
  @Text(charset = "IBM437", pad = SPACE)
  String name();

  /** The short name after its dot. */
  @Slot(offset = 8, size = 3)
  @Text(charset = "IBM437", pad = SPACE)
  String extension();

  /** What the entry is, and how it is guarded. */
  @Slot(offset = 11, size = 1)
  Set<Attribute> attributes();

  /** Whether the name is shown in small letters. */
  @Slot(offset = 12, size = 1)
  @Bits(0x08)
  boolean lowerCaseName();

  /** Whether the extension is shown in small letters. */
  @Slot(offset = 12, size = 1)
  @Bits(0x10)
  boolean lowerCaseExtension();

  /** What to add to {@link #created}, which counts in steps of two seconds. */
  @Slot(offset = 13, size = 1)
  @Scale(factor = 0.01, unit = "s")
  double createdFraction();

  /** When the file was made, if the system kept that. */
  @Slot(offset = 14, size = 4)
  @Encoded(DOS_TIME)
  Optional<LocalDateTime> created();

  /** The day of the month on which it was last read, or 0. */
  @Slot(offset = 18, size = 2)
  @Bits(0x001F)
  int accessedDay();

  /** The month in which it was last read, or 0. */
  @Slot(offset = 18, size = 2)
  @Bits(0x01E0)
  int accessedMonth();

  /** The year in which it was last read, counted from 1980. */
  @Slot(offset = 18, size = 2)
  @Bits(0xFE00)
  int accessedYear();

  /** When it last changed. */
  @Slot(offset = 22, size = 4)
  @Encoded(DOS_TIME)
  Optional<LocalDateTime> modified();

  /** The number of its first cluster, or 0 if it is empty. The table gives the others. */
  @Slot(offset = 26, size = 2)
  int firstCluster();

  /** The bytes of a file; 0 for a folder. */
  @Slot(offset = 28, size = 4)
  long size();

  /** The first byte of the name, which also marks an entry that is free again. */
  @Slot(offset = 0, size = 1)
  @Overlay
  @Hex
  int firstByte();

  /** The same bytes as a piece of a long name, which four attributes at once announce. */
  @Slot(offset = 0, size = 32)
  @Overlay
  @When("(attributes & 0x3F) == 0x0F")
  Optional<? extends LongNamePiece> longName();

  /** Whether the file was deleted. */
  @Derived("firstByte == 0xE5")
  boolean deleted();

  /** The attributes of MS-DOS. */
  enum Attribute {
    @Code(0x01)
    READ_ONLY,
    @Code(0x02)
    HIDDEN,
    @Code(0x04)
    SYSTEM,
    @Code(0x08)
    VOLUME_LABEL,
    @Code(0x10)
    DIRECTORY,
    /** Changed since the last backup. */
    @Code(0x20)
    ARCHIVE
  }
}
