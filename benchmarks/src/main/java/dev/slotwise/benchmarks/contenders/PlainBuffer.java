package dev.slotwise.benchmarks.contenders;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import peers.BufferSums;

/** Absolute gets and puts on a {@link ByteBuffer}. */
final class PlainBuffer implements WritingContender {
  private final BufferSums sums = new BufferSums();
  private final ByteBuffer buffer;

  PlainBuffer(byte[] save, Storage storage) {
    this.buffer = storage.hold(save.clone()).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public int openAndReadOne() {
    return buffer.getInt(Offsets.DENARII);
  }

  @Override
  public int scanByIndex() {
    ByteBuffer save = buffer;
    int sum = 0;
    // On a buffer, stepping the offset is faster than counting cells.
    for (int at = Offsets.CITY_MAP; at < Offsets.CITY_END; at += Offsets.CELL_SIZE) {
      sum += (save.get(at + Offsets.TERRAIN) & 0xFF) + save.get(at + Offsets.LAND_VALUE);
    }
    return sum;
  }

  @Override
  public int openAndScan() {
    return scanByIndex();
  }

  @Override
  public void editCitizens(int[] values) {
    ByteBuffer save = buffer;
    for (int i = 0; i < CITIZENS; i++) {
      int at = Offsets.CITIZEN_LIST + i * Offsets.CITIZEN_SIZE;
      save.put(at + Offsets.X, (byte) values[i]);
      save.put(at + Offsets.Y, (byte) values[i + 1]);
      save.putInt(at + Offsets.MAP_REF, values[i + 2]);
      save.putShort(at + Offsets.IDENTITY_STAMP, (short) values[i + 3]);
    }
  }

  @Override
  public long readEverything() {
    return sums.sum(buffer, 0);
  }

  @Override
  public void rewrite(InputStream in, int denarii, OutputStream out) throws IOException {
    ByteBuffer save = ByteBuffer.allocate(Offsets.SAVE_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    in.readNBytes(save.array(), 0, save.capacity());
    out.write(save.putInt(Offsets.DENARII, denarii).array());
  }

  @Override
  public byte[] bytes() {
    return Storage.copyOf(buffer);
  }
}
