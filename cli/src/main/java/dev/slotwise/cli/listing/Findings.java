package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.inspect.Finding;
import dev.slotwise.inspect.Ownership;
import dev.slotwise.schema.text.Phrases;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Prints what {@code check} finds. Of the same finding in many elements, it prints the first few.
 */
public final class Findings {
  private static final int MOST_ALIKE = 5;
  private static final int MOST_RUNS = 3;
  private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

  private record Sort(String path, Finding.Subject subject, boolean isError) {}

  private final Terminal terminal;
  private final boolean all;
  private final Map<Sort, Long> counts = new LinkedHashMap<>();

  /** With {@code all}, every finding is printed. */
  public Findings(boolean all, Terminal terminal) {
    this.all = all;
    this.terminal = terminal;
  }

  public void print(Finding finding) {
    String path = INDEX.matcher(finding.node().path().toString()).replaceAll("[*]");
    long seen = counts.merge(new Sort(path, finding.subject(), finding.isError()), 1L, Long::sum);
    if (all || seen <= MOST_ALIKE) {
      terminal.println(label(finding.isError()) + finding.text());
    }
  }

  /** Prints how much of a file nothing describes, if any of it. */
  public void printUndescribed(Ownership ownership) {
    List<Ownership.Run> runs = ownership.undescribed();
    if (runs.isEmpty()) {
      return;
    }
    long bytes = runs.stream().mapToLong(Ownership.Run::size).sum();
    long size = ownership.file().size();
    List<Ownership.Run> longest =
        runs.stream()
            .sorted(Comparator.comparingLong(Ownership.Run::size).reversed())
            .limit(all ? runs.size() : MOST_RUNS)
            .toList();
    String places =
        longest.stream()
            .map(run -> run.size() == 1 ? "" + run.start() : run.start() + ".." + (run.end() - 1))
            .collect(Collectors.joining(", "));
    String share =
        1000 * bytes < size
            ? "under 0.1"
            : String.format(Locale.ROOT, "%.1f", 100.0 * bytes / size);
    counts.merge(new Sort("", Finding.Subject.PART, false), 1L, Long::sum);
    terminal.println(
        "%snothing describes %s of %s (%s%%): %s%s"
            .formatted(
                label(false),
                bytes,
                Phrases.bytes(size),
                share,
                places,
                runs.size() > longest.size()
                    ? " and " + Phrases.counted(runs.size() - longest.size(), "shorter run")
                    : ""));
  }

  /** Prints how many were left out and the totals, and returns whether there was an error. */
  public boolean finish() {
    counts.forEach(
        (sort, count) -> {
          if (!all && count > MOST_ALIKE) {
            terminal.println(
                "%s%s: %s more like those above; give --all"
                    .formatted(label(sort.isError()), sort.path(), count - MOST_ALIKE));
          }
        });
    terminal.println(
        Phrases.counted(total(true), "error") + ", " + Phrases.counted(total(false), "note"));
    return total(true) > 0;
  }

  private long total(boolean errors) {
    return counts.entrySet().stream()
        .filter(entry -> entry.getKey().isError() == errors)
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private String label(boolean isError) {
    return (isError ? terminal.styled(Style.OLD, "error") : "note") + ": ";
  }
}
