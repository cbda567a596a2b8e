package dev.slotwise.gallery.tar;

import static dev.slotwise.Pad.TERMINATED;

import dev.slotwise.Code;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import java.util.Optional;

/** The block that stands before each member of an archive. It is all text, so has no byte order. */
@Layout(size = 512)
@Magic(offset = 257, text = "ustar\0")
@Magic(offset = 263, text = "00") // the version
@Gap(offset = 500, size = 12)
public interface UstarHeader {
  /** The member's path, or the end of it if there is a {@link #prefix}. */
  @Slot(offset = 0, size = 100)
  @Text(charset = "UTF-8")
  String name();

  /** The permission bits, as {@code chmod} takes them. */
  @Slot(offset = 100, size = 8)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal mode();

  /** The owner's number. */
  @Slot(offset = 108, size = 8)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal userId();

  /** The group's number. */
  @Slot(offset = 116, size = 8)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal groupId();

  /** How many bytes of content follow, before the padding to a whole block. */
  @Slot(offset = 124, size = 12)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal length();

  /** When the member last changed, in seconds since 1970. */
  @Slot(offset = 136, size = 12)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal modified();

  /** The stored checksum, which {@link Checksum} computes. */
  @Slot(offset = 148, size = 8)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal checksum();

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
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal deviceMajor();

  /** A device's number within its driver. */
  @Slot(offset = 337, size = 8)
  @Text(charset = "US-ASCII", pad = TERMINATED)
  Octal deviceMinor();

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
