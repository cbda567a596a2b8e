package dev.slotwise.inspect;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalLong;

/** The bytes that end a text or raw bytes of no stated length. */
final class Ending {
  private final byte[] mark;
  private final int step;

  /** A text takes its NUL, and nothing takes the bytes that it ends {@code before}. */
  private final boolean isTaken;

  private final long roomEnd;

  private Ending(byte[] mark, int step, boolean isTaken, long roomEnd) {
    this.mark = mark;
    this.step = step;
    this.isTaken = isTaken;
    this.roomEnd = roomEnd;
  }

  /** Returns empty for raw bytes that take all their room. */
  static Optional<Ending> of(Slot part, long roomEnd) {
    boolean isText = part.kind() == Kind.TEXT;
    int step = isText ? part.text().unitSize() : 1;
    if (!part.isList() && !part.part().before().isEmpty()) {
      return Optional.of(new Ending(ByteLists.toArray(part.part().before()), step, false, roomEnd));
    }
    return isText
        ? Optional.of(new Ending(part.text().padding(), step, true, roomEnd))
        : Optional.empty();
  }

  long sizeFrom(Source source, long start, NodePath path) {
    OptionalLong found = source.indexOf(mark, start, roomEnd, step);
    if (found.isEmpty() && isTaken) {
      throw new Misplaced(
          path,
          "is text that does not end within the %s left at offset %s"
              .formatted(Phrases.bytes(roomEnd - start), start));
    }
    return found.orElse(roomEnd) - start + (isTaken ? mark.length : 0);
  }

  /** Refuses a new text that is longer or shorter than the one in {@code size} bytes. */
  void requireSameLength(long size, int encodedLength) {
    if (encodedLength != withoutMark(size)) {
      throw new InspectException(
          "nothing is moved, so it takes a text of just %s, and not of %s"
              .formatted(Phrases.bytes(withoutMark(size)), encodedLength));
    }
  }

  /** Refuses new bytes with which the value would end earlier than it does now. */
  void requireSameEnd(ValueNode value, ByteBuffer changed) {
    long end = value.offset() + changed.limit();
    ByteBuffer following = value.source.read(end, (int) Math.min(mark.length, roomEnd - end));
    ByteBuffer both =
        ByteBuffer.allocate(changed.limit() + following.limit())
            .put(changed.duplicate())
            .put(following)
            .flip();
    int found = Source.indexIn(both, mark, step);
    if (found >= 0 && found < withoutMark(changed.limit())) {
      throw new InspectException("the new value holds the bytes that would end it");
    }
  }

  private long withoutMark(long size) {
    return size - (isTaken ? mark.length : 0);
  }
}
