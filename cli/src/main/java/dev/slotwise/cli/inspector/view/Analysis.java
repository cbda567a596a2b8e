package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Check;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Finding;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.Ownership;
import dev.slotwise.inspect.ValueNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What {@code check} finds in a document, and how much of it has a name. */
public record Analysis(Summary summary, Findings findings) {
  private static final int MOST_LISTED = 1_000;

  /** The totals. {@code named} counts bytes. */
  public record Summary(long named, long errors, long notes) {}

  /** One finding, with its bytes. */
  public record Entry(String id, long offset, long size, boolean isError, String text) {}

  /** The first findings, errors before notes. */
  public record Findings(List<Entry> findings, boolean more, boolean pending) {
    public static final Findings PENDING = new Findings(List.of(), false, true);
  }

  private static final class Tally {
    final List<Entry> first = new ArrayList<>();
    long count;

    void add(Entry entry) {
      if (count++ < MOST_LISTED) {
        first.add(entry);
      }
    }
  }

  public static Analysis of(Document document) {
    Tally errors = new Tally();
    Tally notes = new Tally();
    Consumer<Finding> tally =
        finding -> {
          Node node = finding.node();
          (finding.isError() ? errors : notes)
              .add(
                  new Entry(
                      Nodes.idOf(node),
                      node.offset(),
                      node instanceof ValueNode ? node.size() : 1,
                      finding.isError(),
                      finding.text()));
        };
    long named = 0;
    try {
      named = Ownership.of(document, tally).namedBytes();
      document.checkMagic(document.root());
      Check.forEachFinding(document.root(), tally);
    } catch (InspectException stopped) {
      errors.add(new Entry("", 0, 1, true, String.valueOf(stopped.getMessage())));
    }
    List<Entry> listed =
        Stream.concat(errors.first.stream(), notes.first.stream()).limit(MOST_LISTED).toList();
    return new Analysis(
        new Summary(named, errors.count, notes.count),
        new Findings(listed, errors.count + notes.count > listed.size(), false));
  }
}
