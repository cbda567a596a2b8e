package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.ByHand;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Offsets by hand in the same two loops as a scan by index, to tell their cost from the bindings'.
 */
@State(Scope.Thread)
public class NestedWork {
  private final byte[] save = Saves.noise();

  @Benchmark
  public int byHand() {
    return ByHand.scanNested(save);
  }
}
