package dev.slotwise.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the tables of {@code docs/performance.md}. */
@Command(
    name = "benchmarks",
    mixinStandardHelpOptions = true,
    description = "Measures Slotwise beside its peers, and prints Markdown tables.")
public final class RunBenchmarks implements Callable<Integer> {
  @Parameters(
      paramLabel = "TABLE",
      description =
          "Any of scan, edit, one, open, all, rewrite, list, values, parts and build. Without one, all of them.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description =
          "A JDK to measure on; give several for columns side by side. Without one, this one.")
  private List<Path> jdks = new ArrayList<>();

  @Option(names = "--forks", description = "JVMs for each row (default: ${DEFAULT-VALUE}).")
  private int forks = 2;

  @Option(
      names = "--rows",
      paramLabel = "REGEX",
      description = "Only the rows with such a label, and those by hand.")
  private Pattern rows = Pattern.compile("");

  private RunBenchmarks() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new RunBenchmarks()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException, RunnerException {
    List<Path> homes = jdks.isEmpty() ? List.of(Path.of(System.getProperty("java.home"))) : jdks;
    for (Table table : Table.all()) {
      if (isWanted(table.name())) {
        print(table, homes);
      }
    }
    if (isWanted("build")) {
      BuildCost.print(homes.get(0));
    }
    return 0;
  }

  private boolean isWanted(String name) {
    return names.isEmpty() || names.contains(name);
  }

  private void print(Table table, List<Path> homes) throws IOException, RunnerException {
    StringBuilder head = new StringBuilder("| Contender |");
    for (Path home : homes) {
      head.append(" JDK ").append(versionOf(home)).append(", ns | ratio | bytes |");
    }
    System.out.println(
        "### " + table.title() + "\n\n" + head + "\n|---|" + "--:|--:|--:|".repeat(homes.size()));
    Map<Path, Measurement> byHand = new HashMap<>();
    for (Entry entry : table.entries()) {
      if (byHand.isEmpty() || rows.matcher(entry.label()).find()) {
        StringBuilder row = new StringBuilder("| " + entry.label() + " |");
        for (Path home : homes) {
          Measurement measured = Measurement.of(entry, home.resolve("bin/java"), forks);
          row.append(' ')
              .append(measured.cells(byHand.computeIfAbsent(home, first -> measured)))
              .append(" |");
        }
        System.out.println(row);
      }
    }
    System.out.println();
  }

  private static String versionOf(Path home) throws IOException {
    return Pattern.compile("JAVA_VERSION=\"(\\d+)")
        .matcher(Files.readString(home.resolve("release")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
