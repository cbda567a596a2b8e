package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.query.Change;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Prints changes for a person. */
public final class TextChanges {
  private static final int MOST_BYTES = 16;

  private final Terminal terminal;
  private boolean any;

  private TextChanges(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Prints the changes that a source hands over, and returns whether there were any. */
  public static boolean print(Consumer<Consumer<Change>> source, Terminal terminal) {
    TextChanges changes = new TextChanges(terminal);
    source.accept(
        change -> change.visit(changes::printValue, changes::printUnnamed, changes::printPart));
    return changes.any;
  }

  private void printValue(Change.OfValue change) {
    ValueNode node = change.before();
    String before = node.display();
    String after = change.after().display();
    String line = terminal.arrow(before, after);
    OptionalLong first = node.mismatch(change.after(), 0);
    if (before.equals(after) && first.isPresent()) {
      // The value hides the change, which lies after a NUL, in a NaN, or far into a long value.
      long at = first.getAsLong();
      String rest =
          hexArrow(node.bytes(at, MOST_BYTES + 1), change.after().bytes(at, MOST_BYTES + 1));
      String what =
          node.isPart() && node.slot().kind() == Kind.BYTES ? Phrases.bytes(node.size()) : line;
      line = what + "  (from offset " + (node.offset() + at) + ": " + rest + ")";
    } else if (node.slot().kind() == Kind.FLAGS) {
      line += flagsThatChanged(node.asFlags(), change.after().asFlags());
    }
    printLine(node.offset(), node.path(), line + (node.slot().isDerived() ? "  (derived)" : ""));
  }

  private void printPart(Change.OfPart change) {
    Node there = change.before().applies() ? change.before() : change.after();
    printLine(
        there.offset(),
        there.path(),
        terminal.arrow(stateOf(change.before()), stateOf(change.after())));
  }

  /** Returns in a few words whether a part is there, and how long a list is. */
  public static String stateOf(Node part) {
    if (part instanceof ArrayNode list) {
      return Phrases.counted(list.length(), "element")
          + (list.damage().isPresent() ? " and damage" : "");
    }
    return part.absence()
        .map(absence -> absence.isError() ? "damaged" : "absent")
        .orElse(part instanceof ValueNode value ? value.display() : "present");
  }

  private static String flagsThatChanged(List<String> before, List<String> after) {
    List<String> changed =
        Stream.concat(
                after.stream().filter(flag -> !before.contains(flag)).map(flag -> "+" + flag),
                before.stream().filter(flag -> !after.contains(flag)).map(flag -> "-" + flag))
            .toList();
    return changed.isEmpty() ? "" : "  (" + String.join(", ", changed) + ")";
  }

  private void printUnnamed(Change.Unnamed change) {
    int size = change.before().limit();
    String total = size > MOST_BYTES ? " (" + size + " bytes)" : "";
    printLine(change.offset(), change.path(), hexArrow(change.before(), change.after()) + total);
    String where =
        change.layout().name().localName()
            + (change.inDeclaredGap() ? " in place of part of its @Gap:" : ":");
    terminal.println(
        "    " + terminal.styled(Style.FAINT, "likely readings, to paste into " + where));
    for (Reading reading : change.readings()) {
      String values =
          terminal.arrow(reading.values().get(0).toString(), reading.values().get(1).toString());
      terminal.println("    " + JavaPrinter.print(reading.slot()) + "  // " + values);
    }
  }

  private void printLine(long offset, NodePath path, String change) {
    any = true;
    String name = terminal.styled(Style.NAME, path.toString());
    terminal.println(
        terminal.styled(Style.FAINT, Long.toString(offset)) + "  " + name + ": " + change);
  }

  private String hexArrow(ByteBuffer before, ByteBuffer after) {
    return terminal.arrow(Hex.start(before, MOST_BYTES), Hex.start(after, MOST_BYTES));
  }
}
