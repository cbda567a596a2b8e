package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints a line for each value: offset, bytes, path and value. */
public final class TextListing {
  private static final int BYTES_A_ROW = 8;
  private static final int BYTES_WIDTH = 3 * BYTES_A_ROW + 2;

  /** Only this much of a gap is read, unless the whole gap was asked for. */
  private static final int MOST_GAP_BYTES = 1 << 20;

  private final Terminal terminal;
  private final boolean all;
  private final int offsetWidth;

  private TextListing(Node root, boolean all, Terminal terminal) {
    this.terminal = terminal;
    this.all = all;
    this.offsetWidth =
        Math.max("offset".length(), Long.toString(root.offset() + root.size()).length());
  }

  /** Prints what a path names. With {@code all}, nothing in it is folded. */
  public static void print(Document document, String path, boolean all, Terminal terminal) {
    Stream<Node> nodes = document.nodes(path);
    TextListing listing = new TextListing(document.root(), all, terminal);
    terminal.println(
        listing.faint(listing.aligned("offset") + "  " + padded("bytes") + "  path = value"));
    nodes.forEach(
        node -> listing.print(node, true, all ? Integer.MAX_VALUE : Folding.levelsToOpen(node)));
  }

  private void print(Node node, boolean asked, int levels) {
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      row(node, faint("(overlay: " + absence.get().reason() + ")"));
      return;
    }
    node.visit(
        layout -> printLayout(layout, levels),
        array -> printArray(array, asked, levels),
        value -> printValue(value, asked),
        gap -> dump(gap, all),
        this::printMagic);
  }

  private void printLayout(LayoutNode node, int levels) {
    if (levels == 0) {
      row(node, folded(node.layout().name().localName()));

    } else {
      node.children().forEach(child -> print(child, false, levels - 1));
    }
  }

  private void printArray(ArrayNode array, boolean asked, int levels) {
    if (all || asked || !Folding.isBig(array)) {
      array.children().forEach(child -> print(child, child instanceof ArrayNode, levels));
      return;
    }
    String type =
        array.firstElement() instanceof ValueNode value
            ? value.typeName()
            : array.slot().layout().name().localName();
    row(array, folded(array.elementCount() + " x " + type));
  }

  private void printValue(ValueNode value, boolean asked) {
    String shown = value.display();
    row(value, "= " + shown + remarks(value));
    if ((all || asked) && value.slot().kind() == Kind.BYTES && shown.endsWith("..")) {
      dump(value, true);
    }
  }

  private void printMagic(MagicNode magic) {
    if (magic.isInPlace()) {
      dump(magic, all);
    } else {
      row(magic, "is wrong: it should be " + Hex.start(magic.expected(), BYTES_A_ROW));
    }
  }

  private String remarks(ValueNode value) {
    List<String> remarks = new ArrayList<>();
    if (value.slot().isBitField()) {
      remarks.add("bits " + Phrases.hex(value.bits().mask()));
    }
    if (value.isOverlay()) {
      remarks.add("overlay");
    }
    if (value.slot().isDerived()) {
      remarks.add("derived");
    }
    Optional<String> fault = value.rangeFault();
    if (value.slot().traits().checksum().isPresent()) {
      Optional<Value> expected = value.expected();
      fault =
          expected
              .filter(sum -> sum instanceof Value.None || !sum.equals(value.get()))
              .map(sum -> wrongChecksum(value, sum));
      if (fault.isEmpty()) {
        remarks.add(expected.isPresent() ? "checksum: right" : "checksum: not in use");
      }
    }
    return (remarks.isEmpty() ? "" : "  " + faint("[" + String.join(", ", remarks) + "]"))
        + fault.map(text -> "  " + terminal.styled(Style.OLD, "[" + text + "]")).orElse("");
  }

  private static String wrongChecksum(ValueNode value, Value expected) {
    return "checksum: wrong; "
        + (expected instanceof Value.None none
            ? none.reason()
            : "it should be " + value.display(expected));
  }

  /** Prints rows of hex. Like hexdump, it leaves out rows that repeat the one before. */
  private void dump(Node node, boolean toTheEnd) {
    int mostRows = toTheEnd ? Integer.MAX_VALUE : Folding.MOST_GAP_ROWS;
    ByteBuffer whole = node.bytes();
    int limit = toTheEnd ? whole.limit() : Math.min(whole.limit(), MOST_GAP_BYTES);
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
        remark(node, next, "(the same for " + (at - next) + " more bytes)");
      }
    }
    if (at < whole.limit()) {
      remark(node, at, "(" + (whole.limit() - at) + " more bytes, folded: give --all)");
    }
  }

  private void remark(Node node, int at, String text) {
    row(node.offset() + at, ByteBuffer.allocate(0), node.path(), faint(text));
  }

  private static String ascii(ByteBuffer row) {
    StringBuilder text = new StringBuilder("|");
    for (int i = 0; i < row.limit(); i++) {
      text.append(row.get(i) >= ' ' && row.get(i) <= '~' ? (char) row.get(i) : '.');
    }
    return text.append('|').toString();
  }

  private void row(Node node, String rest) {
    row(node.offset(), node.bytes(), node.path(), rest);
  }

  private void row(long offset, ByteBuffer shown, NodePath path, String rest) {
    String place = faint(aligned(Long.toString(offset)));
    String hex = padded(Hex.start(shown, BYTES_A_ROW));
    String name = terminal.styled(Style.NAME, path.toString());
    terminal.println(place + "  " + hex + "  " + name + " " + rest);
  }

  private String folded(String what) {
    return faint("(" + what + ", folded: give its path, or --all)");
  }

  private String aligned(String offset) {
    return " ".repeat(offsetWidth - offset.length()) + offset;
  }

  private static String padded(String hex) {
    return hex + " ".repeat(BYTES_WIDTH - hex.length());
  }

  private String faint(String text) {
    return terminal.styled(Style.FAINT, text);
  }
}
