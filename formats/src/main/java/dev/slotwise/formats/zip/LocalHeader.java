package dev.slotwise.formats.zip;

import static dev.slotwise.Encoding.DOS_TIME;
import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Checksum;
import dev.slotwise.Encoded;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.time.LocalDateTime;
import java.util.Optional;

/** What stands before an entry's data, for a reader that cannot skip to the directory. */
@Layout(size = 30, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "PK\3\4")
@Unsigned
public interface LocalHeader extends Named {
  /** The central header that points here. */
  @Given
  Entry entry();

  /** The version of ZIP that a reader must know. */
  @Slot(offset = 4, size = 2)
  int versionNeeded();

  /** Whether the data needs a password. */
  @Slot(offset = 6, size = 2)
  @Bits(0x0001)
  boolean encrypted();

  /** Settings of the compressor, whose meaning depends on the method. */
  @Slot(offset = 6, size = 2)
  @Bits(0x0006)
  int methodOptions();

  /** Whether the CRC and the sizes follow the data. They may then be 0 here. */
  @Slot(offset = 6, size = 2)
  @Bits(0x0008)
  boolean streamed();

  /** Whether the writer promises that the name is UTF-8. */
  @Slot(offset = 6, size = 2)
  @Bits(0x0800)
  boolean utf8();

  /** How the data is compressed. */
  @Slot(offset = 8, size = 2)
  Optional<Method> method();

  /** When the file last changed, in the writer's local time. */
  @Slot(offset = 10, size = 4)
  @Encoded(DOS_TIME)
  Optional<LocalDateTime> modified();

  /** A copy of the entry's CRC, which is sealed along with it. */
  @Slot(offset = 14, size = 4)
  @Checksum(value = "entry.crc", when = "entry.plain && !(streamed && crc == 0)")
  @Hex
  long crc();

  /** The bytes of the data, or 0xFFFFFFFF if an extra field has them. */
  @Slot(offset = 18, size = 4)
  long compressedSize32();

  /** The bytes of the file's content, or 0xFFFFFFFF if an extra field has them. */
  @Slot(offset = 22, size = 4)
  long size32();

  /** The bytes of the name. */
  @Slot(offset = 26, size = 2)
  int nameLength();

  /** The bytes of the extra fields, which need not be those of the central header. */
  @Slot(offset = 28, size = 2)
  int extraLength();
}
