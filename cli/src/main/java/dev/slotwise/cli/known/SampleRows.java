package dev.slotwise.cli.known;

import dev.slotwise.cli.known.Sheet.Row;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Escapes;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Tells which row of a sheet is about which sample. */
final class SampleRows {
  private final Sheet sheet;
  private final int fileColumn;
  private final Map<Path, List<Path>> samplesByName;
  private final Map<Path, Row> rows = new HashMap<>();

  private SampleRows(Sheet sheet, List<Path> samples) {
    this.sheet = sheet;
    this.fileColumn = sheet.fileColumn();
    this.samplesByName =
        samples.stream()
            .map(SampleRows::inFull)
            .distinct()
            .collect(Collectors.groupingBy(Path::getFileName));
  }

  /** Returns the row of each sample in turn, if it has one. */
  static List<Optional<Row>> of(Sheet sheet, List<Path> samples, Consumer<String> remarks) {
    SampleRows matcher = new SampleRows(sheet, samples);
    // A row with a sample's very path wins over one that only has its name.
    List<Row> left = new ArrayList<>();
    for (Row row : sheet.rows()) {
      matcher
          .byPath(row)
          .ifPresentOrElse(sample -> matcher.assign(sample, row), () -> left.add(row));
    }
    Set<Path> taken = Set.copyOf(matcher.rows.keySet());
    List<Row> unused = new ArrayList<>();
    for (Row row : left) {
      matcher
          .byName(row, taken)
          .ifPresentOrElse(sample -> matcher.assign(sample, row), () -> unused.add(row));
    }
    if (matcher.rows.isEmpty()) {
      throw new BadInputException(
          sheet.path() + ": no row names one of the samples, by its path from here or by its name");
    }
    for (Row row : unused) {
      String file = Escapes.quoted(row.cell(matcher.fileColumn));
      remarks.accept(sheet.about(row, file + " is none of the samples, so the row is left out."));
    }
    samples.stream()
        .filter(sample -> !matcher.rows.containsKey(inFull(sample)))
        .forEach(sample -> remarks.accept(sheet.path() + " has no row for " + sample + "."));
    return samples.stream()
        .map(sample -> Optional.ofNullable(matcher.rows.get(inFull(sample))))
        .toList();
  }

  private static Path inFull(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /** A sheet that was made on Windows has backslashes in its paths. */
  private Optional<Path> pathIn(Row row) {
    try {
      return Optional.of(Path.of(row.cell(fileColumn).replace('\\', '/')));
    } catch (InvalidPathException noPath) {
      return Optional.empty();
    }
  }

  private Path besideSheet(Path path) {
    return inFull(sheet.path()).resolveSibling(path).normalize();
  }

  private List<Path> namesakesOf(Path path) {
    return samplesByName.getOrDefault(path.getFileName(), List.of());
  }

  private Optional<Path> byPath(Row row) {
    return pathIn(row).map(this::besideSheet).filter(path -> namesakesOf(path).contains(path));
  }

  private Optional<Path> byName(Row row, Set<Path> taken) {
    // A path with a folder that leads to another file is about that file.
    Optional<Path> path =
        pathIn(row).filter(given -> given.getNameCount() == 1 || !Files.exists(besideSheet(given)));
    List<Path> namesakes = path.map(this::namesakesOf).orElse(List.of());
    List<Path> inFolder =
        namesakes.stream().filter(one -> one.endsWith(path.orElseThrow())).toList();
    List<Path> fitting =
        (inFolder.isEmpty() ? namesakes : inFolder)
            .stream().filter(one -> !taken.contains(one)).toList();
    if (fitting.size() > 1) {
      throw sheet.fault(
          row,
          "%s could be %s or %s; give its path from the folder of the CSV"
              .formatted(Escapes.quoted(row.cell(fileColumn)), fitting.get(0), fitting.get(1)));
    }
    return fitting.stream().findFirst();
  }

  private void assign(Path sample, Row row) {
    Row earlier = rows.putIfAbsent(sample, row);
    if (earlier != null && !earlier.cells().equals(row.cells())) {
      throw sheet.fault(
          row,
          "%s has another row, on line %s; keep one"
              .formatted(sample.getFileName(), earlier.line()));
    }
  }
}
