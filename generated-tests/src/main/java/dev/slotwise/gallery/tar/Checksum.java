package dev.slotwise.gallery.tar;

import static dev.slotwise.gallery.tar.UstarHeaderOffsets.CHECKSUM_OFFSET;
import static dev.slotwise.gallery.tar.UstarHeaderOffsets.CHECKSUM_SIZE;

import java.util.Arrays;

/** A header's checksum: the sum of its bytes, with spaces in place of the checksum itself. */
public final class Checksum {
  private Checksum() {}

  /** Returns the checksum that a header should hold. */
  public static int of(UstarHeaderReader header) {
    byte[] bytes = header.toByteArray();
    Arrays.fill(bytes, CHECKSUM_OFFSET, CHECKSUM_OFFSET + CHECKSUM_SIZE, (byte) ' ');
    int sum = 0;
    for (byte b : bytes) {
      sum += Byte.toUnsignedInt(b);
    }
    return sum;
  }

  /** Stores the checksum. Call it after the last change to a header. */
  public static UstarHeaderWriter seal(UstarHeaderWriter header) {
    return header.setChecksum(Octal.of(of(header), CHECKSUM_SIZE));
  }
}
