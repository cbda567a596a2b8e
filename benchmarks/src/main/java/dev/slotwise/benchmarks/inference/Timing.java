package dev.slotwise.benchmarks.inference;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Times inference on files of a save's size, then on larger ones and on more of them. */
final class Timing {
  private static final int SAMPLES = 24;
  private static final int TIMES = 10;
  private static final int MOST_SECONDS = 10;

  /** Linear growth gives 10, and single runs differ by up to a fifth. */
  private static final int MOST_RATIO = 12;

  private Timing() {}

  static void print(Report report) {
    report.table("Time to infer", "Samples", "KB each", "s", "ratio");
    Game game = new Game();
    int size = game.saves(1).limit();
    SplittableRandom random = new SplittableRandom(1);
    rows(report, "saves", game::saves);
    rows(report, "random files", times -> Noise.bytes(random, times * size));
  }

  /** The maker gives the next file, at so many times the size of a save. */
  private static void rows(Report report, String kind, IntFunction<ByteBuffer> maker) {
    String label = SAMPLES + " " + kind;
    List<ByteBuffer> files = files(maker, SAMPLES, 1);
    double first = seconds(files);
    row(report, label, files, first, "");
    report.target(
        label, "at most " + MOST_SECONDS + " s", two(first) + " s", first <= MOST_SECONDS);
    // The first run also pays for the JIT, and so would flatter the ratios.
    double warm = seconds(files);
    row(report, label + ", again", files, warm, two(1));
    grown(report, label + ", ten times as large", files(maker, SAMPLES, TIMES), warm);
    grown(report, SAMPLES * TIMES + " " + kind, files(maker, SAMPLES * TIMES, 1), warm);
  }

  private static void grown(Report report, String label, List<ByteBuffer> files, double base) {
    double seconds = seconds(files);
    double ratio = seconds / base;
    row(report, label, files, seconds, two(ratio));
    report.target(
        label, "at most " + MOST_RATIO + " times the time", two(ratio), ratio <= MOST_RATIO);
  }

  private static void row(
      Report report, String label, List<ByteBuffer> files, double seconds, String ratio) {
    report.row(label, Integer.toString(files.get(0).limit() / 1000), two(seconds), ratio);
  }

  private static List<ByteBuffer> files(IntFunction<ByteBuffer> maker, int count, int times) {
    return Stream.generate(() -> maker.apply(times)).limit(count).toList();
  }

  private static double seconds(List<ByteBuffer> files) {
    long start = System.nanoTime();
    Drafts.of(files);
    return (System.nanoTime() - start) / 1e9;
  }

  private static String two(double number) {
    return String.format(Locale.ROOT, "%.2f", number);
  }
}
