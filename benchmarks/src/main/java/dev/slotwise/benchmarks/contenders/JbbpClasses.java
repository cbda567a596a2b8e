package dev.slotwise.benchmarks.contenders;

import com.igormaznitsa.jbbp.io.JBBPBitInputStream;
import com.igormaznitsa.jbbp.io.JBBPBitOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import peers.JbbpSave;
import peers.JbbpSums;

/** JBBP: generated classes, which parse the whole file into objects. */
final class JbbpClasses implements WritingContender {
  private final JbbpSums sums = new JbbpSums();
  private final byte[] bytes;
  private final JbbpSave parsed;

  JbbpClasses(byte[] save) {
    this.bytes = save.clone();
    this.parsed = parse(new ByteArrayInputStream(bytes));
  }

  private static JbbpSave parse(InputStream in) {
    try {
      return new JbbpSave().read(new JBBPBitInputStream(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int scan(JbbpSave save) {
    int sum = 0;
    for (JbbpSave.STATE.CITYMAP cell : save.state.citymap) {
      sum += (cell.terrain & 0xFF) + cell.landvalue;
    }
    return sum;
  }

  @Override
  public int openAndReadOne() {
    return parse(new ByteArrayInputStream(bytes)).state.denarii;
  }

  @Override
  public int scanByIndex() {
    return scan(parsed);
  }

  @Override
  public int openAndScan() {
    return scan(parse(new ByteArrayInputStream(bytes)));
  }

  @Override
  public void editCitizens(int[] values) {
    for (int i = 0; i < CITIZENS; i++) {
      JbbpSave.STATE.CITIZENLIST citizen = parsed.state.citizenlist[i];
      citizen.x = (byte) values[i];
      citizen.y = (byte) values[i + 1];
      citizen.mapref = values[i + 2];
      citizen.identitystamp = (short) values[i + 3];
    }
  }

  @Override
  public long readEverything() {
    return sums.sum(parsed);
  }

  @Override
  public void rewrite(InputStream in, int denarii, OutputStream out) throws IOException {
    JbbpSave save = parse(in);
    save.state.denarii = denarii;
    save.write(new JBBPBitOutputStream(out));
  }

  @Override
  public byte[] bytes() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    parsed.write(new JBBPBitOutputStream(out));
    return out.toByteArray();
  }
}
