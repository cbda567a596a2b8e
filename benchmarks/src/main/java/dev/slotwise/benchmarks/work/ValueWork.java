package dev.slotwise.benchmarks.work;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.zip.CRC32;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Encoded, scaled and packed numbers and CRCs, each beside the same work by hand. */
@State(Scope.Thread)
public class ValueWork {
  private static final VarHandle SHORT =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int[] MODBUS_TABLE = modbusTable();

  private final byte[] bytes = sealedNoise();
  private final ValuesReader values = ValuesReader.wrap(bytes);

  @Benchmark
  public long bcd() {
    long sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      sum += values.money(i);
    }
    return sum;
  }

  /** Like the bindings, it refuses a digit above 9, and decodes all digits at once. */
  @Benchmark
  public long bcdByHand() {
    long sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      int bits = (int) INT.get(bytes, ValuesOffsets.MONEY_OFFSET + 4 * i);
      if ((bits & ((bits << 1) | (bits << 2)) & 0x88888888) != 0) {
        throw new IllegalStateException("no BCD");
      }
      bits -= 6 * ((bits >>> 4) & 0x0F0F0F0F);
      bits -= 156 * ((bits >>> 8) & 0x00FF00FF);
      sum += bits - 55_536 * (bits >>> 16);
    }
    return sum;
  }

  @Benchmark
  public double scaled() {
    double sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      sum += values.frames(i).heat();
    }
    return sum;
  }

  /** It divides, since multiplying by 0.1 would give other answers. */
  @Benchmark
  public double scaledByHand() {
    double sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      long frame = (long) LONG.get(bytes, ValuesOffsets.FRAMES_OFFSET + 8 * i);
      sum += (((int) (frame >>> 12) & 0x1FFF) - 400) / 10.0;
    }
    return sum;
  }

  @Benchmark
  public int packed() {
    int sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      sum += values.clusters(i);
    }
    return sum;
  }

  @Benchmark
  public int packedByHand() {
    int sum = 0;
    for (int i = 0; i < Values.COUNT; i++) {
      short pair = (short) SHORT.get(bytes, ValuesOffsets.CLUSTERS_OFFSET + i + (i >> 1));
      sum += (pair >> (4 * (i & 1))) & 0xFFF;
    }
    return sum;
  }

  @Benchmark
  public boolean crc16() {
    return values.crc16Matches();
  }

  @Benchmark
  public boolean crc16ByHand() {
    int crc = 0xFFFF;
    for (int i = 0; i < Values.COUNT; i++) {
      crc = (crc >>> 8) ^ MODBUS_TABLE[(crc ^ bytes[ValuesOffsets.BLOCK_OFFSET + i]) & 0xFF];
    }
    return (short) crc == (short) SHORT.get(bytes, ValuesOffsets.CRC16_OFFSET);
  }

  @Benchmark
  public boolean crc32() {
    return values.crc32Matches();
  }

  @Benchmark
  public boolean crc32ByHand() {
    CRC32 crc = new CRC32();
    crc.update(bytes, ValuesOffsets.BLOCK_OFFSET, Values.COUNT);
    return (int) crc.getValue() == (int) INT.get(bytes, ValuesOffsets.CRC32_OFFSET);
  }

  private static byte[] sealedNoise() {
    ValuesWriter noise = ValuesWriter.wrap(Saves.noise(ValuesOffsets.SIZE));
    Random random = new Random(3);
    for (int i = 0; i < Values.COUNT; i++) {
      noise.setMoney(i, random.nextInt(100_000_000));
    }
    return noise.seal().toByteArray();
  }

  private static int[] modbusTable() {
    int[] table = new int[256];
    for (int i = 0; i < table.length; i++) {
      int crc = i;
      for (int bit = 0; bit < 8; bit++) {
        crc = (crc >>> 1) ^ ((crc & 1) * 0xA001);
      }
      table[i] = crc;
    }
    return table;
  }
}
