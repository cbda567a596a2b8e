package dev.slotwise.formats.pcap;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.List;
import java.util.Optional;

/** A capture, in the byte order of the machine that wrote it. This is not the newer pcapng. */
@Layout(size = 24, bigEndianWhen = "bigEndian")
@Gap(offset = 8, size = 8) // once a time zone and an accuracy
@Unsigned
public interface Pcap {
  /** The signature, which gives the byte order and the unit of time. */
  @Slot(offset = 0, size = 4, order = BIG_ENDIAN)
  @Hex
  Variant variant();

  /** The version of the format, which is 2. */
  @Slot(offset = 4, size = 2)
  int majorVersion();

  /** The rest of the version, which is 4. */
  @Slot(offset = 6, size = 2)
  int minorVersion();

  /** The most bytes that were kept of any packet. */
  @Slot(offset = 16, size = 4)
  long snapshotLength();

  /** The header with which each packet starts. */
  @Slot(offset = 20, size = 4)
  @Bits(from = 0, count = 16)
  Optional<LinkType> linkType();

  /** Whether {@link #checkSequenceWords} is known. */
  @Slot(offset = 20, size = 4)
  @Bits(from = 26, count = 1)
  boolean checkSequenceKnown();

  /** The words of 16 bits in the frame check sequence that ends each packet. */
  @Slot(offset = 20, size = 4)
  @Bits(from = 28, count = 4)
  int checkSequenceWords();

  /** Whether numbers start with their highest byte. */
  @Derived("variant == BIG_MICROSECONDS || variant == BIG_NANOSECONDS")
  boolean bigEndian();

  /** Whether a packet's fraction of a second counts nanoseconds. */
  @Derived("variant == BIG_NANOSECONDS || variant == LITTLE_NANOSECONDS")
  boolean nanoseconds();

  /** The packets, up to the end of the file. */
  @Part
  List<? extends Packet> packets();

  /** The four signatures, as their bytes stand in the file. */
  enum Variant {
    @Code(0xA1B2_C3D4L)
    BIG_MICROSECONDS,
    @Code(0xA1B2_3C4DL)
    BIG_NANOSECONDS,
    @Code(0xD4C3_B2A1L)
    LITTLE_MICROSECONDS,
    @Code(0x4D3C_B2A1L)
    LITTLE_NANOSECONDS
  }

  /** The common kinds of link. */
  enum LinkType {
    @Code(0)
    BSD_LOOPBACK,
    @Code(1)
    ETHERNET,
    @Code(9)
    PPP,
    @Code(101)
    RAW_IP,
    @Code(105)
    IEEE_802_11,
    @Code(113)
    LINUX_COOKED,
    @Code(127)
    RADIOTAP,
    @Code(227)
    SOCKETCAN,
    @Code(228)
    IPV4,
    @Code(229)
    IPV6,
    @Code(276)
    LINUX_COOKED_2
  }
}
