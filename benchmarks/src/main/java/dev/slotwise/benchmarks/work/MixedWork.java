package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Bindings;
import dev.slotwise.caesar2.save.GameStateReader;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One loop meets several kinds of view in turn. */
@State(Scope.Thread)
public class MixedWork {
  /** Whether the loop meets only a reader and a writer of an array, or views of buffers too. */
  @Param({"true", "false"})
  public boolean arraysOnly;

  private List<GameStateReader> views = List.of();
  private int next;

  @Setup
  public void open() {
    views = arraysOnly ? Saves.viewsOfAnArray() : Saves.everyKindOfView();
  }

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
