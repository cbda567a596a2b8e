package dev.slotwise.benchmarks.report;

import dev.slotwise.processor.SlotwiseProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Times javac with the processor, beside javac without it on the same sources and those generated.
 */
final class BuildCost {
  private static final int RUNS = 5;
  private static final Path MODEL = Path.of("model/src/main/java/dev/slotwise/caesar2");
  private static final List<Kind> KINDS =
      List.of(
          new Kind(4, "int s#();"),
          new Kind(1, "@Unsigned int s#();"),
          new Kind(2, "short s#();"),
          new Kind(1, "java.util.Optional<Crop> s#();"),
          new Kind(1, "@Bits(0x0F) int s#();"),
          new Kind(8, "long s#();"),
          new Kind(1, "boolean s#();"),
          new Kind(8, "@Count(2) int s#(int i);"));

  private record Kind(int size, String method) {}

  private final Path javac;
  private final Path scratch;

  private BuildCost(Path javac, Path scratch) {
    this.javac = javac;
    this.scratch = scratch;
  }

  /** Run it from the root of the checkout, where it finds the model. */
  static void print(Path jdk) throws IOException, InterruptedException {
    BuildCost cost =
        new BuildCost(
            jdk.resolve("bin/javac"),
            Files.createTempDirectory(Path.of("benchmarks/target"), "build-cost"));
    System.out.println(
        """
        ### Build time, and the size of the generated code

        | Layouts | With the processor, s | `-proc:none`, s | ratio | generated lines | all classes, KiB |
        |---|--:|--:|--:|--:|--:|""");
    cost.row("One of 400 slots", List.of(cost.layoutOf(400)));
    cost.row("One of 4,000 slots", List.of(cost.layoutOf(4_000)));
    List<Path> save = new ArrayList<>(filesIn(MODEL.resolve("save"), ".java"));
    save.addAll(filesIn(MODEL.resolve("sample"), ".java"));
    cost.row("The Caesar II save", save);
  }

  private Path layoutOf(int slots) throws IOException {
    StringBuilder methods = new StringBuilder();
    int offset = 0;
    for (int i = 0; i < slots; i++) {
      Kind kind = KINDS.get(i % KINDS.size());
      methods
          .append("/** Value ")
          .append(i)
          .append(". */ @Slot(offset = ")
          .append(offset)
          .append(", size = ")
          .append(kind.size)
          .append(") ")
          .append(kind.method.replace("#", Integer.toString(i)))
          .append('\n');
      offset += kind.size;
    }
    return Files.writeString(
        scratch.resolve("Wide" + slots + ".java"),
        "import dev.slotwise.*;\n@Layout(size = "
            + offset
            + ", order = Endian.LITTLE_ENDIAN) interface Wide"
            + slots
            + " {\nenum Crop { @Code(1) WHEAT, @Code(2) OATS }\n"
            + methods
            + "}\n");
  }

  private void row(String label, List<Path> sources) throws IOException, InterruptedException {
    ListStatistics with = new ListStatistics();
    ListStatistics without = new ListStatistics();
    Path output = scratch;
    for (int run = 0; run < RUNS; run++) {
      output = Files.createTempDirectory(scratch, "with");
      with.addValue(
          seconds(
              output,
              sources,
              "-processorpath",
              System.getProperty("java.class.path"),
              "-processor",
              SlotwiseProcessor.class.getName()));
      List<Path> all = Stream.concat(sources.stream(), filesIn(output, ".java").stream()).toList();
      without.addValue(seconds(Files.createTempDirectory(scratch, "without"), all, "-proc:none"));
    }
    long lines = 0;
    for (Path file : filesIn(output, ".java")) {
      lines += Files.readAllLines(file).size();
    }
    long classBytes =
        filesIn(output, ".class").stream().mapToLong(file -> file.toFile().length()).sum();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f ± %.2f | %.2f ± %.2f | %.2f | %,d | %,d |%n",
        label,
        with.getMean(),
        with.getStandardDeviation(),
        without.getMean(),
        without.getStandardDeviation(),
        with.getMean() / without.getMean(),
        lines,
        classBytes / 1024);
  }

  private double seconds(Path output, List<Path> sources, String... options)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                javac.toString(),
                "-encoding",
                "UTF-8",
                "-cp",
                "annotations/target/classes",
                "-d",
                output.toString()));
    command.addAll(List.of(options));
    sources.forEach(source -> command.add(source.toString()));
    long start = System.nanoTime();
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("javac failed");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static List<Path> filesIn(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }
}
