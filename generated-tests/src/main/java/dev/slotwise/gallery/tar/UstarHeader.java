package dev.slotwise.gallery.tar;

import static dev.slotwise.Encoding.OCTAL_TEXT;
import static dev.slotwise.Pad.TERMINATED;

import dev.slotwise.Checksum;
import dev.slotwise.Code;
import dev.slotwise.Encoded;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Time;
import java.time.Instant;
import java.util.Optional;

/** The block that stands before each member of an archive. It is all text, so has no byte order. */
@Layout(size = 512)
@Magic(offset = 257, text = "ustar\0")
@Magic(offset = 263, text = "00") // the version
@Gap(offset = 500, size = 12)
public interface UstarHeader {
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
  int userId();

  /** The group's number. */
  @Slot(offset = 116, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  int groupId();

  /** How many bytes of content follow, before the padding to a whole block. */
  @Slot(offset = 124, size = 12)
  @Encoded(OCTAL_TEXT)
  @Range(max = ELEVEN_DIGITS)
  long length();

  /** When the member last changed. */
  @Slot(offset = 136, size = 12)
  @Encoded(OCTAL_TEXT)
  @Time
  Instant modified();

  /** The sum of the header's bytes, with eight spaces in place of these. */
  @Slot(offset = 148, size = 8)
  @Encoded(OCTAL_TEXT)
  @Checksum("sum8(0, 512) + 8 * 0x20")
  int checksum();

  /** What the member is, or empty for an extension such as a pax header. */
  @Slot(offset = 156, size = 1)
  Optional<MemberType> type();

  /** What a link points to. */
  @Slot(offset = 157, size = 100)
  @Text(charset = "UTF-8")
  String linkTarget();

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
  int deviceMajor();

  /** A device's number within its driver. */
  @Slot(offset = 337, size = 8)
  @Encoded(OCTAL_TEXT)
  @Range(max = SEVEN_DIGITS)
  int deviceMinor();

  /** The leading directories of a path that is too long for {@link #name}. */
  @Slot(offset = 345, size = 155)
  @Text(charset = "UTF-8")
  String prefix();

  /** Returns the whole path. */
  default String path() {
    return prefix().isEmpty() ? name() : prefix() + "/" + name();
  }

  /** The kinds of member, each stored as a character. */
  enum MemberType {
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
    FIFO
  }
}
