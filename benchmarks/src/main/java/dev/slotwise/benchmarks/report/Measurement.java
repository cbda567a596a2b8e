package dev.slotwise.benchmarks.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * What JMH found for one entry.
 *
 * @param error half the width of the 99.9% confidence interval, in nanoseconds too
 */
record Measurement(double nanoseconds, double error, double allocatedBytes) {
  private static final TimeValue ITERATION = TimeValue.milliseconds(250);
  private static final int WARM_UP_ITERATIONS = 5;
  private static final int ITERATIONS = 5;

  /** SBE and JMH both use Unsafe, which later JDKs would warn of in the middle of a table. */
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-Xmx512m",
          "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
          "-Dsun.misc.unsafe.memory.access=allow");

  static Measurement of(Entry entry, Path java, int forks) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("\\." + Pattern.quote(entry.benchmark()) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .warmupIterations(WARM_UP_ITERATIONS)
            .warmupTime(ITERATION)
            .measurementIterations(ITERATIONS)
            .measurementTime(ITERATION)
            .forks(forks)
            .jvm(java.toString())
            .jvmArgs(
                Stream.concat(JVM_OPTIONS.stream(), entry.jvmOptions().stream())
                    .toArray(String[]::new))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    entry.parameters().forEach(options::param);
    RunResult run = new Runner(options.build()).runSingle();
    Result<?> time = run.getPrimaryResult();
    Result<?> allocation =
        Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
    return new Measurement(time.getScore(), time.getScoreError(), allocation.getScore());
  }

  /** Returns three cells of a table: time, ratio and allocation. */
  String cells(Measurement byHand) {
    double ratio = nanoseconds / byHand.nanoseconds;
    return String.format(
        Locale.ROOT,
        (nanoseconds < 100 ? "%,.1f ± %,.1f" : "%,.0f ± %,.0f")
            + (ratio < 100 ? " | %.2f" : " | %,.0f")
            + " | %,.0f",
        nanoseconds,
        error,
        ratio,
        allocatedBytes);
  }
}
