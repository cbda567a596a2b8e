package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.inspect.Finding;
import dev.slotwise.schema.text.Phrases;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Prints what {@code check} finds. Of the same finding in many elements, it prints the first few.
 */
public final class Findings {
  private static final int MOST_ALIKE = 5;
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
