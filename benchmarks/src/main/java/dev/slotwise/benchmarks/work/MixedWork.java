package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Bindings;
import dev.slotwise.caesar2.save.GameStateReader;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The worst case: one loop meets every kind of view in turn. */
@State(Scope.Thread)
public class MixedWork {
  private final List<GameStateReader> views = Saves.everyKindOfView();
  private int next;

  @Benchmark
  public int scanByIndex() {
    return Bindings.scan(nextView());
  }

  @Benchmark
  public int scanForEach() {
    return Bindings.scan(nextView().cityMap());
  }

  private GameStateReader nextView() {
    next = (next + 1) % views.size();
    return views.get(next);
  }
}
