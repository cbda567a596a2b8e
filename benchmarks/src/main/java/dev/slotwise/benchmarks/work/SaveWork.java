package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Contender;
import dev.slotwise.benchmarks.contenders.Library;
import dev.slotwise.benchmarks.contenders.Storage;
import dev.slotwise.benchmarks.contenders.WritingContender;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The work on one save. Each fork has one contender, so the call to it is inlined. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and calls the set-up.
public class SaveWork {
  @Param public Library library;
  @Param public Storage storage;

  @Param({"false", "true"})
  public boolean polluted;

  private final byte[] save = Saves.noise();
  private final int[] values = Saves.citizenValues();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream(save.length);
  private Contender contender;

  @Setup
  public void open(Blackhole sink) {
    if (polluted) {
      sink.consume(Pollution.spread());
    }
    contender = library.open(save, storage);
  }

  @Benchmark
  public int openAndReadOne() {
    return contender.openAndReadOne();
  }

  @Benchmark
  public int scanByIndex() {
    return contender.scanByIndex();
  }

  @Benchmark
  public int scanForEach() {
    return contender.scanForEach();
  }

  @Benchmark
  public int openAndScan() {
    return contender.openAndScan();
  }

  @Benchmark
  public void editCitizens() {
    ((WritingContender) contender).editCitizens(values);
  }

  @Benchmark
  public long readEverything() {
    return contender.readEverything();
  }

  @Benchmark
  public int rewrite() throws IOException {
    out.reset();
    ((WritingContender) contender).rewrite(new ByteArrayInputStream(save), values[0], out);
    return out.size();
  }
}
