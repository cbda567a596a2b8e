package dev.slotwise.benchmarks.work;

import dev.slotwise.formats.pcap.PacketReader;
import dev.slotwise.formats.pcap.PcapReader;
import io.kaitai.struct.ByteBufferKaitaiStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A capture, whose packets each have another length. Every method opens it afresh. */
@State(Scope.Thread)
public class PcapWork {
  private static final VarHandle LITTLE =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int MAGIC = 0xA1B2C3D4;
  private static final int FILE_HEAD = 24;
  private static final int PACKET_HEAD = 16;
  private static final int LONGEST_PACKET = 120;

  @Param({"10000", "100000"})
  public int elements;

  private byte[] bytes = new byte[0];

  @Setup
  public void fill() {
    Random random = new Random(5);
    ByteBuffer file =
        ByteBuffer.allocate(FILE_HEAD + elements * (PACKET_HEAD + LONGEST_PACKET))
            .order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(MAGIC).putShort((short) 2).putShort((short) 4).putLong(0).putInt(65_535).putInt(1);
    for (int i = 0; i < elements; i++) {
      int length = random.nextInt(40, LONGEST_PACKET);
      file.putInt(i)
          .putInt(random.nextInt(1_000_000))
          .putInt(length)
          .putInt(length + i % 7)
          .put(new byte[length]);
    }
    bytes = Arrays.copyOf(file.array(), file.position());
  }

  /**
   * Like the bindings, it takes either byte order, and refuses a packet that the file cannot hold.
   */
  @Benchmark
  public long walkByHand() {
    byte[] file = bytes;
    boolean isBig = (int) LITTLE.get(file, 0) != MAGIC;
    long sum = 0;
    for (int at = FILE_HEAD; at < file.length; ) {
      if (file.length - at < PACKET_HEAD) {
        throw new IllegalStateException("a packet's head is cut off");
      }
      long captured = unsigned(file, at + 8, isBig);
      if (captured > file.length - at - PACKET_HEAD) {
        throw new IllegalStateException("a packet is cut off");
      }
      sum += unsigned(file, at + 4, isBig) + unsigned(file, at + 12, isBig);
      at += PACKET_HEAD + (int) captured;
    }
    return sum;
  }

  @Benchmark
  public long walkForEach() {
    long sum = 0;
    for (PacketReader packet : PcapReader.wrap(bytes).packets()) {
      sum += packet.fraction() + packet.originalLength();
    }
    return sum;
  }

  @Benchmark
  public long walkByIndex() {
    List<? extends PacketReader> packets = PcapReader.wrap(bytes).packets();
    long sum = 0;
    for (int i = 0; i < packets.size(); i++) {
      PacketReader packet = packets.get(i);
      sum += packet.fraction() + packet.originalLength();
    }
    return sum;
  }

  @Benchmark
  public long walkKaitai() {
    long sum = 0;
    for (peers.Pcap.Packet packet : parse().body().packets()) {
      sum += packet.fraction() + packet.originalLength();
    }
    return sum;
  }

  @Benchmark
  public long readOneByHand() {
    return unsigned(bytes, FILE_HEAD + 12, (int) LITTLE.get(bytes, 0) != MAGIC);
  }

  @Benchmark
  public long readOne() {
    return PcapReader.wrap(bytes).packets().get(0).originalLength();
  }

  @Benchmark
  public long readOneKaitai() {
    return parse().body().packets().get(0).originalLength();
  }

  private peers.Pcap parse() {
    return new peers.Pcap(new ByteBufferKaitaiStream(bytes));
  }

  private static long unsigned(byte[] file, int at, boolean isBig) {
    int little = (int) LITTLE.get(file, at);
    return Integer.toUnsignedLong(isBig ? Integer.reverseBytes(little) : little);
  }
}
