package dev.slotwise.formats.tar;

import static dev.slotwise.Encoding.OCTAL_TEXT;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Pad.TERMINATED;

import dev.slotwise.Bits;
import dev.slotwise.Checksum;
import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Encoded;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Time;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * A header and its data. Most entries are members of the archive. Those with a {@link #longName} or
 * {@link #paxRecords} say what does not fit into the header of the next one.
 *
 * <p>A number is empty where GNU tar stored it in binary, because it was too large for its digits.
 */
@Layout(size = 512, order = BIG_ENDIAN)
@Magic(offset = 257, text = "ustar")
@Gap(offset = 500, size = 12)
public interface Entry {
  /** The largest number of 8 bytes that leaves room for the NUL which ustar wants after it. */
  int SEVEN_DIGITS = 07777777;

  /** The same for 12 bytes. */
  long ELEVEN_DIGITS = 077777777777L;

  /** The member's path, or the end of it if there is a {@link #prefix}. */
  @Slot(offset = 0, size = 100)
  @Text(charset = "UTF-8")
  String name();

  /** The permission bits, as {@code chmod} takes them. */
  @Slot(offset = 100, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  int mode();

  /** The owner's number. */
  @Slot(offset = 108, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  OptionalInt userId();

  /** The group's number. */
  @Slot(offset = 116, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  OptionalInt groupId();

  /** The {@link #size}, if it is below 8 GiB. */
  @Slot(offset = 124, size = 12)
  @Encoded(OCTAL_TEXT)
  @Range(max = ELEVEN_DIGITS)
  OptionalLong octalSize();

  /** Whether the size is stored in binary. */
  @Slot(offset = 124, size = 1)
  @Overlay
  @Bits(0x80)
  boolean large();

  /** The {@link #size}, if it is stored in binary. */
  @Slot(offset = 128, size = 8)
  @Overlay
  @When("large")
  OptionalLong binarySize();

  /** When the member last changed. */
  @Slot(offset = 136, size = 12)
  @Encoded(OCTAL_TEXT)
  @Time
  Optional<Instant> modified();

  /** The sum of the header's bytes, with eight spaces in place of these. */
  @Slot(offset = 148, size = 8)
  @Encoded(OCTAL_TEXT)
  @Checksum("sum8(0, 512) + 8 * 0x20")
  int checksum();

  /** What the entry is. */
  @Slot(offset = 156, size = 1)
  Optional<Type> type();

  /** What a link points to. */
  @Slot(offset = 157, size = 100)
  @Text(charset = "UTF-8")
  String linkTarget();

  /** Whose rules the header follows. */
  @Slot(offset = 262, size = 3)
  @Hex
  Optional<Dialect> dialect();

  /** The owner's name, which counts before the number. */
  @Slot(offset = 265, size = 32)
  @Text(charset = "UTF-8", pad = TERMINATED)
  String userName();

  /** The group's name, which counts before the number. */
  @Slot(offset = 297, size = 32)
  @Text(charset = "UTF-8", pad = TERMINATED)
  String groupName();

  /** A device's driver number. */
  @Slot(offset = 329, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  OptionalInt deviceMajor();

  /** A device's number within its driver. */
  @Slot(offset = 337, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  OptionalInt deviceMinor();

  /** The leading folders of a path that is too long for the name. GNU keeps other things here. */
  @Slot(offset = 345, size = 155)
  @Text(charset = "UTF-8")
  String prefix();

  /** Whether a sparse file has more holes than its header can list. */
  @Slot(offset = 482, size = 1)
  @Overlay
  @When("type == GNU_SPARSE")
  Optional<Boolean> manyHoles();

  /** The bytes of the data. A folder or a hard link has none, whatever its header says. */
  @Derived("type == DIRECTORY || type == HARD_LINK ? 0 : large ? binarySize : octalSize")
  long size();

  /** The rest of the map of a sparse file. */
  @Part(until = "!it.continues")
  @When("has(manyHoles) && manyHoles")
  List<? extends SparseBlock> sparseBlocks();

  /** The content. */
  @Part(after = "sparseBlocks", size = "size")
  ByteBuffer data();

  /** The zeros that fill the last block. */
  @Part(after = "data", size = "align(size, 512) - size")
  ByteBuffer padding();

  /** The whole path or link target of the next member. */
  @Part(in = "data", size = "size")
  @When("type == GNU_LONG_NAME || type == GNU_LONG_LINK")
  @Text(charset = "UTF-8")
  Optional<String> longName();

  /** Lines such as {@code 18 path=notes.txt}, each of which starts with its own length. */
  @Part(in = "data", size = "size")
  @When("type == PAX_HEADER || type == PAX_GLOBAL_HEADER")
  @Text(charset = "UTF-8")
  Optional<String> paxRecords();

  /** Returns the path that this header holds: the prefix, if any, and the name. */
  default String path() {
    return prefix().isEmpty() || dialect().equals(Optional.of(Dialect.GNU))
        ? name()
        : prefix() + "/" + name();
  }

  /** The kinds of entry, each stored as a character. */
  enum Type {
    /** A regular file. Old archives mark one with NUL. */
    @Code('0')
    @Code(0)
    FILE,
    @Code('1')
    HARD_LINK,
    @Code('2')
    SYMBOLIC_LINK,
    @Code('3')
    CHARACTER_DEVICE,
    @Code('4')
    BLOCK_DEVICE,
    @Code('5')
    DIRECTORY,
    @Code('6')
    FIFO,
    @Code('7')
    CONTIGUOUS_FILE,
    /** Values for the next member. */
    @Code('x')
    PAX_HEADER,
    /** Values for all the members that follow. */
    @Code('g')
    PAX_GLOBAL_HEADER,
    @Code('K')
    GNU_LONG_LINK,
    @Code('L')
    GNU_LONG_NAME,
    /** A file whose runs of zeros are left out. */
    @Code('S')
    GNU_SPARSE
  }

  /** The three bytes after {@code ustar}. */
  enum Dialect {
    /** A NUL and {@code 00}, in both ustar and pax. */
    @Code(0x00_30_30)
    POSIX,
    /** Two spaces and a NUL. */
    @Code(0x20_20_00)
    GNU
  }
}
