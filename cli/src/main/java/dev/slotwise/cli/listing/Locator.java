package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.Javadoc;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.cli.tree.Elements;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.OverlayVisits;
import dev.slotwise.cli.tree.SpareBits;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.tree.Unnamed;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.schema.Slot;

/**
 * Prints all that claims one byte.
 *
 * @param start where the layout lies in the file
 * @param offset the byte, counted from the start of the layout
 */
public record Locator(long start, int offset, Terminal terminal) {
  public void print(Struct root) {
    print(root, false, new OverlayVisits());
  }

  private void print(Node node, boolean underOverlay, OverlayVisits visits) {
    boolean overlay = underOverlay || node.isOverlay();
    if (node instanceof Elements array) {
      print(array.children().get((offset - array.offset()) / array.stride()), overlay, visits);
    } else if (node instanceof Struct struct) {
      visits.enter(
          struct,
          () -> {
            for (Node child : struct.children()) {
              if (child.offset() <= offset && offset < child.offset() + child.size()) {
                print(child, overlay, visits);
              }
            }
            printUnnamedBits(struct, overlay);
          });
    } else if (node instanceof Leaf leaf) {
      printLeaf(leaf, overlay);
    } else if (node instanceof Unnamed gap) {
      line(
          gap,
          "offset "
              + (offset - gap.owner().offset())
              + " of "
              + gap.owner().layout().name().localName(),
          overlay);
    } else {
      line(node, "fixed bytes", overlay);
    }
  }

  private void printLeaf(Leaf leaf, boolean overlay) {
    Slot slot = leaf.field().slot();
    int bits =
        slot.mask().isPresent() ? leaf.field().bits().maskOfByte(offset - leaf.offset()) : 0xFF;
    if (bits != 0) {
      line(
          leaf,
          (slot.mask().isPresent() ? "bits " + Phrases.hex(bits) + ", " : "")
              + leaf.scalar().typeName(),
          overlay);
      if (!slot.doc().isEmpty()) {
        terminal.println(
            "    " + terminal.styled(Style.FAINT, Escapes.printable(Javadoc.summary(slot.doc()))));
      }
    }
  }

  private void printUnnamedBits(Struct struct, boolean overlay) {
    for (SpareBits spare : SpareBits.of(struct.shape())) {
      int inSlot = offset - struct.offset() - spare.slot().span().offset();
      if (inSlot >= 0 && inSlot < spare.slot().span().size()) {
        int bits = spare.bits().maskOfByte(inSlot % spare.slot().elementSize());
        if (bits != 0 && !overlay) {
          terminal.println(
              terminal.styled(Style.NAME, SpareBits.pathIn(struct).toString())
                  + "  bits "
                  + Phrases.hex(bits)
                  + ", offset "
                  + (offset - struct.offset())
                  + " of "
                  + struct.layout().name().localName());
        }
      }
    }
  }

  private void line(Node node, String what, boolean overlay) {
    long first = start + node.offset();
    String place =
        node.size() == 1
            ? "at " + first
            : "byte "
                + (offset - node.offset())
                + " of "
                + first
                + ".."
                + (first + node.size() - 1);
    terminal.println(
        terminal.styled(Style.NAME, node.path().toString())
            + "  "
            + place
            + ", "
            + what
            + (overlay ? ", overlay" : ""));
  }
}
