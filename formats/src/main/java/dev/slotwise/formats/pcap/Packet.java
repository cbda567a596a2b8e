package dev.slotwise.formats.pcap;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Time;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.time.Instant;

/** One packet, or as much of it as was kept. */
@Layout(size = 16, bigEndianWhen = "bigEndian")
@Unsigned
public interface Packet {
  /** Whether numbers start with their highest byte. */
  @Given
  boolean bigEndian();

  /** Whether the fraction counts nanoseconds. */
  @Given
  boolean nanoseconds();

  /** The second in which it was captured. */
  @Slot(offset = 0, size = 4)
  @Time
  Instant second();

  /** The microseconds or nanoseconds since that second began. */
  @Slot(offset = 4, size = 4)
  @Range(max = 999_999_999)
  long fraction();

  /** The bytes that were kept. */
  @Slot(offset = 8, size = 4)
  long capturedLength();

  /** The bytes that it had on the wire. */
  @Slot(offset = 12, size = 4)
  long originalLength();

  /** Its bytes, from the header of the link on. */
  @Part(size = "capturedLength")
  ByteBuffer data();

  /** Returns when it was captured. */
  default Instant time() {
    return second().plusNanos(nanoseconds() ? fraction() : fraction() * 1000);
  }
}
