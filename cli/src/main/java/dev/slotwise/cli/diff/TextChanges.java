package dev.slotwise.cli.diff;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.SlotPath;
import dev.slotwise.cli.value.Hex;

/** Prints changes for a person. */
public final class TextChanges extends ChangeReport {
  private static final int MOST_BYTES = 16;

  private final Framing framing;
  private final Versions versions;
  private final Terminal terminal;

  public TextChanges(Framing framing, Versions versions, Terminal terminal) {
    this.framing = framing;
    this.versions = versions;
    this.terminal = terminal;
  }

  @Override
  void slot(Leaf leaf) {
    String before = leaf.show(versions.before());
    String after = leaf.show(versions.after());
    String line = head(leaf.offset(), leaf.path()) + arrow(before, after);
    if (before.equals(after)) {
      // The change is one that the value does not show: after a NUL, in a NaN, or far into a long
      // value.
      int end = leaf.offset() + leaf.size();
      int first = versions.nextChange(leaf.offset(), end);
      line += "  (from offset " + framing.inFile(first) + ": " + hexArrow(first, end - first) + ")";
    }
    terminal.println(line);
  }

  @Override
  void unnamed(UnnamedChange change) {
    terminal.println(
        head(change.offset(), change.path())
            + hexArrow(change.offset(), change.size())
            + (change.size() > MOST_BYTES ? "  (" + change.size() + " bytes)" : ""));
    terminal.println(
        "    "
            + terminal.styled(
                Style.FAINT,
                "likely readings, to paste into "
                    + change.owner().layout().name().localName()
                    + (change.inDeclaredGap() ? " in place of part of its @Gap:" : ":")));
    for (Reading reading : change.readings()) {
      terminal.println(
          "    " + reading.declaration() + "  // " + arrow(reading.before(), reading.after()));
    }
  }

  @Override
  public void end() {}

  private String head(int offset, SlotPath path) {
    return terminal.styled(Style.FAINT, Long.toString(framing.inFile(offset)))
        + "  "
        + terminal.styled(Style.NAME, path.toString())
        + ": ";
  }

  private String hexArrow(int offset, int size) {
    Versions part = versions.slice(offset, size);
    return arrow(Hex.start(part.before(), MOST_BYTES), Hex.start(part.after(), MOST_BYTES));
  }

  private String arrow(String before, String after) {
    return terminal.styled(Style.OLD, before) + " -> " + terminal.styled(Style.NEW, after);
  }
}
