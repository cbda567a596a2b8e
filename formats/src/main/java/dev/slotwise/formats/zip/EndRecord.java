package dev.slotwise.formats.zip;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Checksum;
import dev.slotwise.Derived;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;
import java.util.OptionalLong;

/** The end of the central directory. Where a number does not fit here, {@link #zip64} has it. */
@Layout(size = 22, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "PK\5\6")
@Unsigned
public interface EndRecord {
  /** The archive that this ends. */
  @Given
  Zip zip();

  /** The number of this disk, from 0. */
  @Slot(offset = 4, size = 2)
  int disk();

  /** The disk on which the directory starts. */
  @Slot(offset = 6, size = 2)
  int directoryDisk();

  /** How many entries this disk lists. */
  @Slot(offset = 8, size = 2)
  int entriesOnDisk();

  /**
   * How many entries there are, or 0xFFFF. Old tools store just the low 16 bits of a larger number.
   */
  @Slot(offset = 10, size = 2)
  @Checksum(value = "count(zip.entries)", when = "entryCount != 0xFFFF")
  int entryCount();

  /** The bytes of the directory, or 0xFFFFFFFF. */
  @Slot(offset = 12, size = 4)
  long directorySize32();

  /** Where the directory starts in the archive, or 0xFFFFFFFF. */
  @Slot(offset = 16, size = 4)
  long directoryOffset32();

  /** The bytes of the comment. */
  @Slot(offset = 20, size = 2)
  int commentLength();

  /** A comment on the whole archive. */
  @Part(size = "commentLength")
  @Text(charset = "UTF-8")
  String comment();

  /** The four bytes where a ZIP64 locator would start. Nothing else says whether there is one. */
  @Part(at = "start() - 20", size = "4")
  @Overlay
  @When("start() >= 76")
  @Hex
  OptionalLong locatorSignature();

  /** The records of ZIP64, which stand just before this one. */
  @Part(at = "start() - 76")
  @When("has(locatorSignature) && locatorSignature == 0x07064B50")
  Optional<? extends Zip64End> zip64();

  /** The bytes of the directory. */
  @Derived("has(zip64) ? zip64.directorySize : directorySize32")
  long directorySize();

  /** Where the directory lies in the file: just before these records. */
  @Derived("(has(zip64) ? start(zip64) : start()) - directorySize")
  long directoryStart();

  /** The bytes before the archive, which its own offsets do not count. */
  @Derived("directoryStart - (has(zip64) ? zip64.directoryOffset : directoryOffset32)")
  long prefixSize();
}
