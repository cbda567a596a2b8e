package dev.slotwise.formats.samples;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** Captures of made-up packets. Nothing is taken from a network. */
public final class Captures {
  /** An Ethernet frame that asks who has 192.0.2.2. */
  public static final String FRAME =
      "ffffffffffff020000000001080600010800060400010200000000" + "01c0000201000000000000c0000202";

  private Captures() {}

  /**
   * Returns three packets, a second apart from 1,000,000,000 on, each with the fraction 123,456.
   */
  public static Path byHand(Path folder, ByteOrder order, boolean nanoseconds) throws IOException {
    byte[] frame = HexFormat.of().parseHex(FRAME);
    ByteBuffer file = ByteBuffer.allocate(24 + 3 * (16 + frame.length)).order(order);
    file.putInt(nanoseconds ? 0xA1B23C4D : 0xA1B2C3D4).putShort((short) 2).putShort((short) 4);
    file.putLong(0).putInt(65_535).putInt(1);
    for (int i = 0; i < 3; i++) {
      file.putInt(1_000_000_000 + i).putInt(123_456).putInt(frame.length).putInt(60 + i).put(frame);
    }
    return Files.write(folder.resolve(order + "-" + nanoseconds + ".pcap"), file.array());
  }
}
