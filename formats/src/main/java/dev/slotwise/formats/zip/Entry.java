package dev.slotwise.formats.zip;

import static dev.slotwise.Encoding.DOS_TIME;
import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Checksum;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/**
 * A file or folder, as the central directory lists it. Its {@link #local} header repeats the name
 * and most numbers, so change those in both.
 */
@Layout(size = 46, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "PK\1\2")
@Unsigned
public interface Entry extends Named {
  /** The bytes before the archive, which its own offsets do not count. */
  @Given
  long prefixSize();

  /** The version of ZIP that the writer knew: 20 is 2.0. */
  @Slot(offset = 4, size = 1)
  int versionMadeBy();

  /** The system that wrote it. */
  @Slot(offset = 5, size = 1)
  Optional<Host> host();

  /** The version of ZIP that a reader must know. */
  @Slot(offset = 6, size = 2)
  int versionNeeded();

  /** Whether the data needs a password. */
  @Slot(offset = 8, size = 2)
  @Bits(0x0001)
  boolean encrypted();

  /** Settings of the compressor, whose meaning depends on the method. */
  @Slot(offset = 8, size = 2)
  @Bits(0x0006)
  int methodOptions();

  /** Whether the CRC and the sizes were written after the data, in a {@link #descriptor}. */
  @Slot(offset = 8, size = 2)
  @Bits(0x0008)
  boolean streamed();

  /** Whether the writer promises that the name and the comment are UTF-8. */
  @Slot(offset = 8, size = 2)
  @Bits(0x0800)
  boolean utf8();

  /** How the data is compressed. */
  @Slot(offset = 10, size = 2)
  Optional<Method> method();

  /** When the file last changed, in the writer's local time. */
  @Slot(offset = 12, size = 4)
  @Encoded(DOS_TIME)
  Optional<LocalDateTime> modified();

  /**
   * The CRC of the file's content, which can be checked and sealed only if it is {@link #plain}.
   */
  @Slot(offset = 16, size = 4)
  @Checksum(value = "crc32(data)", when = "plain")
  @Hex
  long crc();

  /** The {@link #compressedSize}, or 0xFFFFFFFF if an extra field has it. */
  @Slot(offset = 20, size = 4)
  long compressedSize32();

  /** The {@link #size}, or 0xFFFFFFFF if an extra field has it. */
  @Slot(offset = 24, size = 4)
  long size32();

  /** The bytes of the name. */
  @Slot(offset = 28, size = 2)
  int nameLength();

  /** The bytes of the extra fields. */
  @Slot(offset = 30, size = 2)
  int extraLength();

  /** The bytes of the comment. */
  @Slot(offset = 32, size = 2)
  int commentLength();

  /** The disk on which the entry starts. */
  @Slot(offset = 34, size = 2)
  int disk();

  /** Whether the writer took the content for text. */
  @Slot(offset = 36, size = 2)
  @Bits(0x0001)
  boolean text();

  /** The attributes as MS-DOS has them: 0x10 marks a folder. */
  @Slot(offset = 38, size = 2)
  @Hex
  int dosAttributes();

  /** The type and permission bits, as {@code stat} gives them, if the host is like Unix. */
  @Slot(offset = 40, size = 2)
  @Hex
  int unixMode();

  /** The {@link #offset}, or 0xFFFFFFFF if an extra field has it. */
  @Slot(offset = 42, size = 4)
  long offset32();

  /** A comment on this entry. */
  @Part(after = "extra", size = "commentLength")
  @Text(charset = "UTF-8")
  String comment();

  /** Those of the size, the compressed size and the offset that need 64 bits, in this order. */
  @Part(in = "first(extraFields, it.id == ZIP64).data", count = "rest() / 8", each = "8")
  @When("has(first(extraFields, it.id == ZIP64))")
  List<Long> zip64();

  /** The bytes of the file's content. */
  @Derived("size32 == 0xFFFFFFFF ? zip64[0] : size32")
  long size();

  /** The bytes of {@link #data}. */
  @Derived(
      "compressedSize32 == 0xFFFFFFFF ? zip64[size32 == 0xFFFFFFFF ? 1 : 0] : compressedSize32")
  long compressedSize();

  /** Where the local header starts in the archive. */
  @Derived(
      "offset32 != 0xFFFFFFFF ? offset32"
          + " : zip64[(size32 == 0xFFFFFFFF ? 1 : 0) + (compressedSize32 == 0xFFFFFFFF ? 1 : 0)]")
  long offset();

  /** Whether {@link #data} is the content itself, neither compressed nor encrypted. */
  @Derived("method == STORED && !encrypted")
  boolean plain();

  /** The header that stands before the data. */
  @Part(at = "prefixSize + offset")
  LocalHeader local();

  /** The content, as the method left it. */
  @Part(at = "end(local)", size = "compressedSize")
  ByteBuffer data();

  /** The CRC and the sizes again, from a writer that could not go back to the local header. */
  @Part(
      at = "end(data)",
      with =
          "wide = has(first(local.extraFields, it.id == ZIP64))"
              + " || max(size, compressedSize) >= 0xFFFFFFFF")
  @When("local.streamed")
  Optional<? extends DataDescriptor> descriptor();
}
