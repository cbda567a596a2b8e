package dev.slotwise.benchmarks.contenders;

import dev.slotwise.caesar2.save.CityCellReader;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import peers.SlotwiseSums;

/** Slotwise: the model's generated code, as it ships. */
public final class Bindings implements WritingContender {
  private final SlotwiseSums sums = new SlotwiseSums();
  private final Storage storage;
  private final byte[] array;
  private final ByteBuffer buffer;
  private final SaveGameReader reader;
  private final GameStateReader state;
  private final GameStateWriter editable;

  Bindings(byte[] save, Storage storage) {
    this.storage = storage;
    this.array = save.clone();
    this.buffer = storage.hold(array);
    this.reader = open();
    this.state = reader.state();
    this.editable = SaveGameWriter.wrap(buffer).state();
  }

  /** Scans by index. */
  public static int scan(GameStateReader state) {
    int sum = 0;
    for (int y = 0; y < CITY_SIDE; y++) {
      for (int x = 0; x < CITY_SIDE; x++) {
        CityCellReader cell = state.cityMap(y, x);
        sum += cell.terrain() + cell.landValue();
      }
    }
    return sum;
  }

  /** Scans by for-each. */
  public static int scan(List<? extends CityCellReader> cells) {
    int sum = 0;
    for (CityCellReader cell : cells) {
      sum += cell.terrain() + cell.landValue();
    }
    return sum;
  }

  private SaveGameReader open() {
    return storage == Storage.ARRAY ? SaveGameReader.wrap(array) : SaveGameReader.wrap(buffer);
  }

  @Override
  public int openAndReadOne() {
    return open().state().denarii();
  }

  @Override
  public int scanByIndex() {
    return scan(state);
  }

  @Override
  public int scanForEach() {
    int sum = 0;
    for (CityCellReader cell : state.cityMap()) {
      sum += cell.terrain() + cell.landValue();
    }
    return sum;
  }

  @Override
  public int openAndScan() {
    return scan(open().state());
  }

  @Override
  public void editCitizens(int[] values) {
    GameStateWriter save = editable;
    for (int i = 0; i < CITIZENS; i++) {
      save.citizenList(i)
          .setX(values[i])
          .setY(values[i + 1])
          .setMapRef(values[i + 2])
          .setIdentityStamp(values[i + 3]);
    }
  }

  @Override
  public long readEverything() {
    return sums.sum(reader);
  }

  @Override
  public void rewrite(InputStream in, int denarii, OutputStream out) throws IOException {
    SaveGameWriter save = SaveGameWriter.read(in);
    save.state().setDenarii(denarii);
    save.writeTo(out);
  }

  @Override
  public byte[] bytes() {
    return reader.toByteArray();
  }
}
