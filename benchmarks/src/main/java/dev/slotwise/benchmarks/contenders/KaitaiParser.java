package dev.slotwise.benchmarks.contenders;

import io.kaitai.struct.ByteBufferKaitaiStream;
import peers.KaitaiSums;
import peers.SaveGame;

/** Kaitai Struct: a generated parser, which reads the whole file into objects. */
final class KaitaiParser implements Contender {
  private final KaitaiSums sums = new KaitaiSums();
  private final byte[] bytes;
  private final SaveGame parsed;

  KaitaiParser(byte[] save) {
    this.bytes = save.clone();
    this.parsed = parse();
  }

  private SaveGame parse() {
    return new SaveGame(new ByteBufferKaitaiStream(bytes));
  }

  private static int scan(SaveGame save) {
    int sum = 0;
    for (SaveGame.CityCell cell : save.state().cityMap()) {
      sum += cell.terrain() + cell.landValue();
    }
    return sum;
  }

  @Override
  public int openAndReadOne() {
    return parse().state().denarii();
  }

  @Override
  public int scanByIndex() {
    return scan(parsed);
  }

  @Override
  public int openAndScan() {
    return scan(parse());
  }

  @Override
  public long readEverything() {
    return sums.sum(parsed);
  }
}
