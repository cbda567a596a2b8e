package dev.slotwise.gallery.tar;

import static java.lang.Math.toIntExact;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Steps from header to header through an archive, and puts one together. */
public final class TarFile {
  private static final int BLOCK = UstarHeaderOffsets.SIZE;

  /** A header, and the content that follows it. */
  public record Member(UstarHeaderReader header, ByteBuffer content) {}

  private TarFile() {}

  /**
   * Lists the members of an archive, as views of its bytes.
   *
   * @throws IllegalArgumentException if a header is not ustar, or fails its checksum
   * @throws IndexOutOfBoundsException if the archive is cut short
   */
  public static List<Member> members(byte[] archive) {
    List<Member> members = new ArrayList<>();
    int at = 0;
    while (!isEndMarker(archive, at)) {
      UstarHeaderReader header = UstarHeaderReader.wrap(archive, at);
      if (!header.checksumMatches()) {
        throw new IllegalArgumentException("the header at byte " + at + " fails its checksum");
      }
      int length = toIntExact(header.length());
      members.add(new Member(header, ByteBuffer.wrap(archive).slice(at + BLOCK, length)));
      at += BLOCK + length + paddingAfter(length);
    }
    return members;
  }

  /** Writes an archive, filling in the length and the checksum of each header. */
  public static void write(List<Member> members, OutputStream out) throws IOException {
    for (Member member : members) {
      byte[] content = new byte[member.content().remaining()];
      member.content().duplicate().get(content);
      UstarHeaderWriter header = UstarHeaderWriter.copyOf(member.header());
      header.setLength(content.length).seal().writeTo(out);
      out.write(content);
      out.write(new byte[paddingAfter(content.length)]);
    }
    out.write(new byte[2 * BLOCK]);
  }

  private static boolean isEndMarker(byte[] archive, int at) {
    if (archive.length - at < BLOCK) {
      throw new IndexOutOfBoundsException("the archive is cut short at byte " + archive.length);
    }
    return Arrays.equals(archive, at, at + BLOCK, new byte[BLOCK], 0, BLOCK);
  }

  private static int paddingAfter(int length) {
    return Math.floorMod(-length, BLOCK);
  }
}
