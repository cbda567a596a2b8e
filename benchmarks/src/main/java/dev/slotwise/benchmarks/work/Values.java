package dev.slotwise.benchmarks.work;

import dev.slotwise.Bits;
import dev.slotwise.Checksum;
import dev.slotwise.Count;
import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Scale;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** What {@link ValueWork} reads. */
@Layout(size = 59_398, order = Endian.LITTLE_ENDIAN)
@Unsigned
interface Values {
  int COUNT = 4_096;

  /** The data of a CAN frame. */
  @Layout(size = 8, order = Endian.LITTLE_ENDIAN, partial = true)
  interface Frame {
    @Slot(offset = 0, size = 8)
    @Bits(from = 12, count = 13)
    @Scale(factor = 0.1, plus = -40)
    double heat();
  }

  @Slot(offset = 0, size = 16_384)
  @Count(COUNT)
  @Encoded(Encoding.BCD)
  int money(int i);

  @Slot(offset = 16_384, size = 32_768)
  @Count(COUNT)
  Frame frames(int i);

  @Slot(offset = 49_152, size = 6_144)
  @Count(COUNT)
  @Packed(12)
  int clusters(int i);

  @Slot(offset = 55_296, size = COUNT)
  byte[] block();

  @Slot(offset = 59_392, size = 2)
  @Checksum("crc(16, 0x8005, 0xFFFF, true, 0, block)")
  int crc16();

  @Slot(offset = 59_394, size = 4)
  @Checksum("crc32(block)")
  long crc32();
}
