package dev.slotwise.benchmarks.inference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the tables about {@code find} and {@code infer} in {@code docs/performance.md}. */
@Command(
    name = "MeasureInference",
    mixinStandardHelpOptions = true,
    description = "Measures find and infer on files of known layout, and prints Markdown tables.")
public final class MeasureInference implements Callable<Integer> {
  private enum Table {
    TIME,
    BOUNDARIES,
    VALUES,
    RANDOM
  }

  @Parameters(
      paramLabel = "TABLE",
      description =
          "Any of time, boundaries, values and random. Without one, all of them; with --tuning,"
              + " only boundaries.")
  private List<Table> tables = new ArrayList<>();

  @Option(names = "--tuning", description = "Leave out the held-out formats, and list mistakes.")
  private boolean tuning;

  @Option(
      names = "--corpus",
      paramLabel = "DIR",
      description = "Keep the samples in this folder, and use those that are there already.")
  private Optional<Path> corpus = Optional.empty();

  private MeasureInference() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new MeasureInference())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    List<Group> groups;
    try {
      groups = isWanted(Table.BOUNDARIES) || isWanted(Table.VALUES) ? groups() : List.of();
    } catch (IOException failure) {
      System.err.println("The samples could not be made: " + failure.getMessage());
      return 1;
    }
    Report report = new Report();
    // Time comes first, so that its first run is as cold as the command's.
    if (isWanted(Table.TIME)) {
      Timing.print(report);
    }
    if (isWanted(Table.BOUNDARIES)) {
      BoundaryTable.print(report, groups, tuning);
    }
    if (isWanted(Table.VALUES)) {
      KnownValueTable.print(report, groups, tuning);
    }
    if (isWanted(Table.RANDOM)) {
      Noise.print(report);
    }
    report.printTargets();
    return 0;
  }

  private boolean isWanted(Table table) {
    return tables.isEmpty() ? !tuning || table == Table.BOUNDARIES : tables.contains(table);
  }

  private List<Group> groups() throws IOException, InterruptedException {
    if (corpus.isPresent()) {
      return groupsIn(corpus.get());
    }
    Path scratch = Files.createTempDirectory("slotwise-corpus");
    try {
      return groupsIn(scratch);
    } finally {
      Corpus.delete(scratch);
    }
  }

  private List<Group> groupsIn(Path folder) throws IOException, InterruptedException {
    Group tuned = Group.in(folder, "tuning", TuningFormats.ALL);
    return tuning
        ? List.of(tuned)
        : List.of(tuned, Group.in(folder.resolve("held-out"), "held out", HeldOutFormats.ALL));
  }
}
