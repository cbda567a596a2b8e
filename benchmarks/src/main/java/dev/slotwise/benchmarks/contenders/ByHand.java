package dev.slotwise.benchmarks.contenders;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Objects;
import peers.ByHandSums;

/** Raw offsets into an array, in one flat loop, with no check of the values that it stores. */
public final class ByHand implements WritingContender {
  private static final VarHandle SHORT =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private final ByHandSums sums = new ByHandSums();
  private final byte[] bytes;

  /** JDK 17 compiles the scan better when it cannot see that this is a constant. */
  private final int cells;

  ByHand(byte[] save) {
    this.bytes = save.clone();
    this.cells = Offsets.CITY_CELLS;
  }

  /**
   * Scans records that lie end to end, in the fastest of the forms tried. It counts them where
   * others step an offset, and its check of the index, which cannot fail, tells the JIT the range.
   */
  public static int scan(byte[] bytes, int start, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int at = start + Objects.checkIndex(i, count) * Offsets.CELL_SIZE;
      sum += (bytes[at + Offsets.TERRAIN] & 0xFF) + bytes[at + Offsets.LAND_VALUE];
    }
    return sum;
  }

  /** Scans the city as most people would first write it. */
  public static int scanNested(byte[] bytes) {
    int sum = 0;
    for (int y = 0; y < CITY_SIDE; y++) {
      for (int x = 0; x < CITY_SIDE; x++) {
        int at = Offsets.CITY_MAP + (y * CITY_SIDE + x) * Offsets.CELL_SIZE;
        sum += (bytes[at + Offsets.TERRAIN] & 0xFF) + bytes[at + Offsets.LAND_VALUE];
      }
    }
    return sum;
  }

  @Override
  public int openAndReadOne() {
    return (int) INT.get(bytes, Offsets.DENARII);
  }

  @Override
  public int scanByIndex() {
    return scan(bytes, Offsets.CITY_MAP, cells);
  }

  @Override
  public int openAndScan() {
    return scanByIndex();
  }

  @Override
  public void editCitizens(int[] values) {
    byte[] save = bytes;
    for (int i = 0; i < CITIZENS; i++) {
      int at = Offsets.CITIZEN_LIST + i * Offsets.CITIZEN_SIZE;
      save[at + Offsets.X] = (byte) values[i];
      save[at + Offsets.Y] = (byte) values[i + 1];
      INT.set(save, at + Offsets.MAP_REF, values[i + 2]);
      SHORT.set(save, at + Offsets.IDENTITY_STAMP, (short) values[i + 3]);
    }
  }

  @Override
  public long readEverything() {
    return sums.sum(bytes, 0);
  }

  @Override
  public void rewrite(InputStream in, int denarii, OutputStream out) throws IOException {
    byte[] save = new byte[Offsets.SAVE_SIZE];
    in.readNBytes(save, 0, save.length);
    INT.set(save, Offsets.DENARII, denarii);
    out.write(save);
  }

  @Override
  public byte[] bytes() {
    return bytes.clone();
  }
}
