package dev.slotwise.benchmarks.contenders;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import peers.SbeSums;
import peers.sbe.CitizenEncoder;
import peers.sbe.CityCellDecoder;
import peers.sbe.GameStateDecoder;
import peers.sbe.GameStateEncoder;

/** Simple Binary Encoding: flyweights that are made once, and wrapped at each record. */
final class SbeFlyweights implements WritingContender {
  private final SbeSums sums = new SbeSums();
  private final GameStateDecoder state = new GameStateDecoder();
  private final GameStateEncoder editable = new GameStateEncoder();
  private final CityCellDecoder cell = new CityCellDecoder();
  private final CitizenEncoder citizen = new CitizenEncoder();
  private final ByteBuffer bytes;
  private final UnsafeBuffer buffer;

  SbeFlyweights(byte[] save, Storage storage) {
    byte[] array = save.clone();
    this.bytes = storage.hold(array);
    this.buffer = storage == Storage.ARRAY ? new UnsafeBuffer(array) : new UnsafeBuffer(bytes);
  }

  @Override
  public int openAndReadOne() {
    return state.wrap(buffer, 0).denarii();
  }

  /** Takes whichever loop is faster for SBE, which depends on its bounds checks. */
  @Override
  public int scanByIndex() {
    return UnsafeBuffer.SHOULD_BOUNDS_CHECK ? scanByStepping() : scanByCounting();
  }

  private int scanByStepping() {
    int sum = 0;
    for (int at = Offsets.CITY_MAP; at < Offsets.CITY_END; at += Offsets.CELL_SIZE) {
      cell.wrap(buffer, at);
      sum += cell.terrain() + cell.landValue();
    }
    return sum;
  }

  private int scanByCounting() {
    int sum = 0;
    for (int i = 0; i < Offsets.CITY_CELLS; i++) {
      cell.wrap(buffer, Offsets.CITY_MAP + i * Offsets.CELL_SIZE);
      sum += cell.terrain() + cell.landValue();
    }
    return sum;
  }

  @Override
  public int scanForEach() {
    return scanByCounting();
  }

  @Override
  public int openAndScan() {
    return scanByIndex();
  }

  @Override
  public void editCitizens(int[] values) {
    for (int i = 0; i < CITIZENS; i++) {
      citizen
          .wrap(buffer, Offsets.CITIZEN_LIST + i * Offsets.CITIZEN_SIZE)
          .x((byte) values[i])
          .y((byte) values[i + 1])
          .mapRef(values[i + 2])
          .identityStamp((short) values[i + 3]);
    }
  }

  @Override
  public long readEverything() {
    return sums.sum(buffer, 0);
  }

  @Override
  public void rewrite(InputStream in, int denarii, OutputStream out) throws IOException {
    byte[] save = new byte[Offsets.SAVE_SIZE];
    in.readNBytes(save, 0, save.length);
    editable.wrap(new UnsafeBuffer(save), 0).denarii(denarii);
    out.write(save);
  }

  @Override
  public byte[] bytes() {
    return Storage.copyOf(bytes);
  }
}
