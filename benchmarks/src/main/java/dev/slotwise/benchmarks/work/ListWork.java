package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Bindings;
import dev.slotwise.benchmarks.contenders.ByHand;
import dev.slotwise.caesar2.save.CityCellOffsets;
import dev.slotwise.caesar2.save.CityCellReader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A scan through {@code list}, whose length is known only at run time. */
@State(Scope.Thread)
public class ListWork {
  @Param({"6400", "64000"})
  public int records;

  private byte[] bytes = new byte[0];

  @Setup
  public void fill() {
    bytes = Saves.noise(records * CityCellOffsets.SIZE);
  }

  @Benchmark
  public int byHand() {
    return ByHand.scan(bytes, 0, records);
  }

  @Benchmark
  public int slotwise() {
    return Bindings.scan(CityCellReader.list(bytes, 0, records));
  }
}
