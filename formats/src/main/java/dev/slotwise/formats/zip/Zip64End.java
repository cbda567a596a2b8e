package dev.slotwise.formats.zip;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The ZIP64 end of the central directory, and after it the locator that points back to it. */
@Layout(size = 76, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "PK\6\6")
@Magic(offset = 56, text = "PK\6\7")
@Unsigned
public interface Zip64End {
  /** The bytes of the record that follow this number, without the locator. */
  @Slot(offset = 4, size = 8)
  long recordSize();

  /** The version of ZIP that the writer knew: 45 is 4.5. */
  @Slot(offset = 12, size = 1)
  int versionMadeBy();

  /** The system that wrote it. */
  @Slot(offset = 13, size = 1)
  Optional<Host> host();

  /** The version of ZIP that a reader must know. */
  @Slot(offset = 14, size = 2)
  int versionNeeded();

  /** The number of this disk, from 0. */
  @Slot(offset = 16, size = 4)
  long disk();

  /** The disk on which the directory starts. */
  @Slot(offset = 20, size = 4)
  long directoryDisk();

  /** How many entries this disk lists. */
  @Slot(offset = 24, size = 8)
  long entriesOnDisk();

  /** How many entries there are. */
  @Slot(offset = 32, size = 8)
  long entryCount();

  /** The bytes of the directory. */
  @Slot(offset = 40, size = 8)
  long directorySize();

  /** Where the directory starts in the archive. */
  @Slot(offset = 48, size = 8)
  long directoryOffset();

  /** The disk that holds this record. */
  @Slot(offset = 60, size = 4)
  long recordDisk();

  /** Where this record starts in the archive. */
  @Slot(offset = 64, size = 8)
  long recordOffset();

  /** How many disks there are. */
  @Slot(offset = 72, size = 4)
  long diskCount();
}
