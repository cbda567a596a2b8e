package dev.slotwise.cli.listing;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.cli.tree.Elements;
import dev.slotwise.cli.tree.Fixed;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.SlotPath;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.tree.Unnamed;
import dev.slotwise.cli.value.Hex;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.schema.ValueType.BytesType;
import java.nio.ByteBuffer;
import java.util.OptionalLong;

/** Prints a line for each value: offset, bytes, path and value. */
public final class TextListing {
  private static final int BYTES_A_ROW = 8;
  private static final int BYTES_WIDTH = 3 * BYTES_A_ROW + 2;

  /** Rows that repeat are compared so far at most, unless the whole gap was asked for. */
  private static final int MOST_GAP_BYTES = 1 << 20;

  private final Framing framing;
  private final ByteBuffer bytes;
  private final Terminal terminal;
  private final boolean all;
  private final int offsetWidth;

  public TextListing(Framing framing, ByteBuffer bytes, Terminal terminal, boolean all) {
    this.framing = framing;
    this.bytes = bytes;
    this.terminal = terminal;
    this.all = all;
    this.offsetWidth =
        Math.max("offset".length(), Long.toString(framing.inFile(bytes.limit())).length());
  }

  public void print(Node asked) {
    terminal.println(
        terminal.styled(
            Style.FAINT,
            " ".repeat(offsetWidth - "offset".length())
                + "offset  "
                + padded("bytes")
                + "  path = value"));
    print(asked, true, all ? Integer.MAX_VALUE : Folding.levelsToOpen(asked));
  }

  private void print(Node node, boolean asked, int levels) {
    if (node instanceof Leaf leaf) {
      row(leaf, "= " + leaf.show(bytes) + remarks(leaf));
      boolean isCutShort =
          leaf.field().slot().type().stored() instanceof BytesType
              && leaf.show(bytes).endsWith("..");
      if (isCutShort && (all || asked)) {
        dump(leaf, Integer.MAX_VALUE);
      }
    } else if (node instanceof Fixed magic && !magic.isInPlace(bytes)) {
      row(magic, "is wrong: it should be " + Hex.start(magic.expected(), BYTES_A_ROW));
    } else if (node instanceof Unnamed || node instanceof Fixed) {
      dump(node, all ? Integer.MAX_VALUE : Folding.MOST_GAP_ROWS);
    } else if (node instanceof Struct struct && levels == 0) {
      row(
          struct,
          faint("(" + struct.layout().name().localName() + ", folded: give its path, or --all)"));
    } else if (node instanceof Struct struct && !struct.appliesTo(bytes)) {
      row(struct, faint("(overlay: its magic is not there)"));
    } else if (node instanceof Elements array && !all && !asked && Folding.isBig(array)) {
      row(
          array,
          faint(
              "("
                  + array.size() / array.field().slot().elementSize()
                  + " x "
                  + array.field().typeName()
                  + ", folded: give its path, or --all)"));
    } else {
      for (Node child : node.children()) {
        print(
            child,
            node instanceof Elements && child instanceof Elements,
            node instanceof Struct ? levels - 1 : levels);
      }
    }
  }

  private String remarks(Leaf leaf) {
    OptionalLong mask = leaf.field().slot().mask();
    String bits = mask.isPresent() ? "bits " + Phrases.hex(mask.getAsLong()) : "";
    String remarks = leaf.isOverlay() ? (bits.isEmpty() ? "overlay" : bits + ", overlay") : bits;
    return remarks.isEmpty() ? "" : "  " + faint("[" + remarks + "]");
  }

  /** Prints rows of hex. Like hexdump, it leaves out rows that repeat the one before. */
  private void dump(Node node, int mostRows) {
    ByteBuffer whole = node.in(bytes);
    int limit =
        mostRows == Integer.MAX_VALUE ? whole.limit() : Math.min(whole.limit(), MOST_GAP_BYTES);
    int at = 0;
    for (int rows = 0; at < limit && rows < mostRows; rows++) {
      ByteBuffer row = whole.slice(at, Math.min(BYTES_A_ROW, whole.limit() - at));
      row(node.offset() + at, row, node.path(), faint(ascii(row)));
      int next = at + row.limit();
      int end = next;
      while (!all && end + BYTES_A_ROW <= limit && whole.slice(end, BYTES_A_ROW).equals(row)) {
        end += BYTES_A_ROW;
      }
      at = end - next > BYTES_A_ROW ? end : next;
      if (at > next) {
        row(
            node.offset() + next,
            whole.slice(next, 0),
            node.path(),
            faint("(the same for " + (at - next) + " more bytes)"));
      }
    }
    if (at < whole.limit()) {
      row(
          node.offset() + at,
          whole.slice(at, 0),
          node.path(),
          faint("(" + (whole.limit() - at) + " more bytes, folded: give --all)"));
    }
  }

  private static String ascii(ByteBuffer row) {
    StringBuilder text = new StringBuilder("|");
    for (int i = 0; i < row.limit(); i++) {
      text.append(row.get(i) >= ' ' && row.get(i) <= '~' ? (char) row.get(i) : '.');
    }
    return text.append('|').toString();
  }

  private void row(Node node, String rest) {
    row(node.offset(), node.in(bytes), node.path(), rest);
  }

  private void row(int offset, ByteBuffer shown, SlotPath path, String rest) {
    String position = Long.toString(framing.inFile(offset));
    terminal.println(
        faint(" ".repeat(offsetWidth - position.length()) + position)
            + "  "
            + padded(Hex.start(shown, BYTES_A_ROW))
            + "  "
            + terminal.styled(Style.NAME, path.toString())
            + " "
            + rest);
  }

  private static String padded(String hex) {
    return hex + " ".repeat(BYTES_WIDTH - hex.length());
  }

  private String faint(String text) {
    return terminal.styled(Style.FAINT, text);
  }
}
