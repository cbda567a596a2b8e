package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a line for each value: offset, bytes, path and value. */
public final class TextListing {
  private static final int BYTES_A_ROW = 8;
  private static final int BYTES_WIDTH = 3 * BYTES_A_ROW + 2;

  /** Only this much of a gap is read, unless the whole gap was asked for. */
  private static final int MOST_GAP_BYTES = 1 << 20;

  /** A folded list is walked no further than this to count it. */
  private static final int MOST_COUNTED = 100_000;

  private final Terminal terminal;
  private final boolean all;
  private final int offsetWidth;
  private final Folding folding = new Folding();
  private final Walk walk;
  private final Damage damage;
  private long rows;

  private TextListing(Document document, boolean all, Damage damage, Terminal terminal) {
    LayoutNode root = document.root();
    this.terminal = terminal;
    this.all = all;
    this.damage = damage;
    this.walk = new Walk(root);
    long end = root.hasParts() ? document.bytes().size() : root.offset() + root.size();
    this.offsetWidth = Math.max("offset".length(), Long.toString(end).length());
  }

  /** Prints what a path names. With {@code all}, nothing in it is folded. */
  public static void print(
      Document document, String path, boolean all, Damage damage, Terminal terminal) {
    Stream<Node> nodes = document.nodes(path);
    TextListing listing = new TextListing(document, all, damage, terminal);
    terminal.println(
        listing.faint(listing.aligned("offset") + "  " + padded("bytes") + "  path = value"));
    nodes.forEach(node -> listing.print(node, true, listing.levelsFor(node)));
  }

  private int levelsFor(Node node) {
    return all ? Integer.MAX_VALUE : folding.levelsToOpen(node);
  }

  private void print(Node place, boolean asked, int levels) {
    Node node = levels == 0 ? place : place.orRemains();
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      printAbsent(node, absence.get());
      return;
    }
    node.visit(
        layout -> once(layout, () -> printLayout(layout, levels)),
        array -> printArray(array, asked, levels),
        value -> printValue(value, asked),
        gap -> dump(gap, all),
        this::printMagic);
  }

  /**
   * Most parts with a condition are absent from most elements, so only {@code --all} lists them.
   */
  private void printAbsent(Node node, Absence absence) {
    if (!(node instanceof MissingNode)) {
      row(node, faint("(" + (node.isOverlay() ? "overlay: " : "") + absence.reason() + ")"));
    } else if (damage.note(node)) {
      row(node, terminal.styled(Style.OLD, "(damaged: " + absence.reason() + ")"));
    } else if (all) {
      row(node, faint("(" + absence.reason() + ")"));
    }
  }

  /** Many pointers may lead to one place, or back to where they came from. */
  private void once(Node node, Runnable printing) {
    if (!node.isPart() && !node.reachesPointer()) {
      printing.run();
    } else if (walk.enter(node, printing) != Walk.Arrival.FIRST) {
      row(node, faint("(shown above)"));
    }
  }

  private void printLayout(LayoutNode node, int levels) {
    if (levels == 0) {
      row(node, folded(node.layout().name().localName()));
      return;
    }
    for (Node child : node.children()) {
      boolean hasRoom = all || rows < Folding.MOST_ROWS;
      print(child, false, !child.isPart() ? levels - 1 : hasRoom ? levelsFor(child) : 0);
    }
  }

  private void printArray(ArrayNode array, boolean asked, int levels) {
    boolean isOpen = all || asked || !(Folding.isBig(array) || (array.isPart() && levels == 0));
    if (array.isPart() && !array.has(0) && array.damage().isEmpty()) {
      if (all || asked || array.slot().traits().when().isEmpty()) {
        row(array, faint("(no elements)"));
      }
    } else if (isOpen) {
      once(
          array,
          () ->
              array.children().forEach(child -> print(child, child instanceof ArrayNode, levels)));
    } else if (array.isPart() && array.slot().kind() == Kind.LAYOUT && levels > 0) {
      once(
          array,
          () -> {
            IntStream.range(0, Folding.FIRST_OF_LONG_LIST)
                .forEach(index -> print(array.element(index), false, levels));
            printFolded(array, array.element(Folding.FIRST_OF_LONG_LIST), "the rest of ", levels);
          });
    } else {
      printFolded(array, array, "", levels);
    }
  }

  private void printFolded(ArrayNode array, Node start, String which, int levels) {
    Node first = array;
    while (first instanceof ArrayNode row && row.has(0)) {
      first = row.element(0);
    }
    String type =
        array.slot().kind() == Kind.LAYOUT
            ? array.slot().layout().name().localName()
            : first instanceof ValueNode value ? value.typeName() : "value";
    boolean isUncounted = array.strideInBits().isEmpty() && array.has(MOST_COUNTED);
    String count = isUncounted ? "over " + MOST_COUNTED : Integer.toString(array.elementCount());
    row(
        start.offset(),
        start.bytes(0, BYTES_A_ROW + 1),
        array.path(),
        folded(which + count + " x " + type));
    if (!isUncounted) {
      array.damage().ifPresent(missing -> print(missing, false, Math.min(1, levels)));
    }
  }

  private void printValue(ValueNode value, boolean asked) {
    String shown = value.display();
    row(value, "= " + shown + remarks(value));
    if ((all || asked) && value.slot().kind() == Kind.BYTES && shown.contains("..")) {
      once(value, () -> dump(value, true));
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
    if (value.slot().overlay()) {
      remarks.add("overlay");
    }
    if (!value.slot().isStored()) {
      remarks.add(value.slot().isGiven() ? "given" : "derived");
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
    long mostRows = toTheEnd ? Long.MAX_VALUE : Folding.MOST_GAP_ROWS;
    long limit = toTheEnd ? node.size() : Math.min(node.size(), MOST_GAP_BYTES);
    long at = 0;
    for (long printed = 0; at < limit && printed < mostRows; printed++) {
      ByteBuffer row = node.bytes(at, BYTES_A_ROW);
      row(node.offset() + at, row, node.path(), faint(ascii(row)));
      long next = at + row.limit();
      long end = next;
      while (!all && end + BYTES_A_ROW <= limit && node.bytes(end, BYTES_A_ROW).equals(row)) {
        end += BYTES_A_ROW;
      }
      at = end - next > BYTES_A_ROW ? end : next;
      if (at > next) {
        remark(node, next, "(the same for " + (at - next) + " more bytes)");
      }
    }
    if (at < node.size()) {
      remark(node, at, "(" + (node.size() - at) + " more bytes, folded: give --all)");
    }
  }

  private void remark(Node node, long at, String text) {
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
    row(node.offset(), node.bytes(0, BYTES_A_ROW + 1), node.path(), rest);
  }

  private void row(long offset, ByteBuffer shown, NodePath path, String rest) {
    rows++;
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
