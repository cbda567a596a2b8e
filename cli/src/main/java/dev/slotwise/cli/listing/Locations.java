package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;

/** Prints all that holds the byte at an offset. */
public record Locations(long offset, Terminal terminal) {
  public void print(Location found) {
    String bits = "bits " + Phrases.hex(found.bits()) + ", ";
    Node node = found.node();
    node.visit(
        layout -> printLine(layout.pathOfUnnamedBits(), bits + placeIn(layout)),
        array -> {},
        value -> printValue(found, value, bits),
        gap -> print(found, placeIn(gap.owner())),
        magic -> print(found, "fixed bytes"));
  }

  private void print(Location found, String what) {
    long first = found.node().offset();
    long last = first + found.node().size() - 1;
    String place =
        first == last ? "at " + first : "byte " + (offset - first) + " of " + first + ".." + last;
    printLine(found.node().path(), place + ", " + what + (found.inOverlay() ? ", overlay" : ""));
  }

  private void printValue(Location found, ValueNode value, String bits) {
    String when =
        value
            .slot()
            .traits()
            .when()
            .map(condition -> " when " + Escapes.printable(condition))
            .orElse("");
    print(found, (value.slot().isBitField() ? bits : "") + value.typeName() + when);
    String doc = Escapes.printable(Javadoc.summary(value.slot().doc()));
    if (!doc.isEmpty()) {
      terminal.println("    " + terminal.styled(Style.FAINT, doc));
    }
  }

  private String placeIn(LayoutNode node) {
    return "offset " + (offset - node.offset()) + " of " + node.layout().name().localName();
  }

  private void printLine(NodePath path, String rest) {
    terminal.println(terminal.styled(Style.NAME, path.toString()) + "  " + rest);
  }
}
