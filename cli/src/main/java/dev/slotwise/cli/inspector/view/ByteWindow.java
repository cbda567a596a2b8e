package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Some bytes of the file, and what holds each.
 *
 * @param text a character for each byte
 * @param against the same place in what the file is compared with
 * @param saved the same place without the unsaved edits
 * @param drafted the guesses that lie in its gaps
 */
public record ByteWindow(
    String hex,
    String text,
    Optional<String> against,
    Optional<String> saved,
    List<Run> runs,
    List<Drafts.Mark> drafted) {

  /** Bytes that one node holds. */
  public record Run(long start, long end, String kind, int colour, String id) {}

  public static ByteWindow of(Scene scene, Drafts drafts, long from, int count) {
    byte[] bytes = read(scene.shown().bytes(), from, count);
    StringBuilder text = new StringBuilder();
    for (byte next : bytes) {
      text.append(next >= ' ' && next <= '~' ? (char) next : '.');
    }
    Function<Bytes, String> hex = other -> HexFormat.of().formatHex(read(other, from, count));
    List<Node> holders = holdersOf(scene, from, bytes.length);
    List<GapNode> gaps =
        holders.stream().filter(GapNode.class::isInstance).map(GapNode.class::cast).toList();
    return new ByteWindow(
        HexFormat.of().formatHex(bytes),
        text.toString(),
        scene.against().map(Document::bytes).map(hex),
        scene.saved().map(hex),
        runsIn(holders, from, bytes.length),
        drafts.marksIn(gaps, from, from + bytes.length));
  }

  /** Returns the id of the node that a byte is coloured by. */
  public static Optional<String> idAt(Scene scene, long offset) {
    return runsIn(holdersOf(scene, offset, 1), offset, 1).stream().map(Run::id).findFirst();
  }

  private static List<Node> holdersOf(Scene scene, long from, int count) {
    List<Node> holders =
        new ArrayList<>(
            Locator.within(scene.nodes().root(), from, from + count, scene.footprints()));
    holders.sort(Comparator.comparingInt(ByteWindow::weightOf));
    return holders;
  }

  private static List<Run> runsIn(List<Node> holders, long from, int count) {
    int[] top = new int[count];
    Arrays.fill(top, -1);
    for (int i = 0; i < holders.size(); i++) {
      Node node = holders.get(i);
      Arrays.fill(
          top,
          (int) Math.max(0, node.offset() - from),
          (int) Math.min(count, node.offset() + node.size() - from),
          i);
    }
    List<Run> runs = new ArrayList<>();
    for (int start = 0, end = 0; start < count; start = end) {
      while (end < count && top[end] == top[start]) {
        end++;
      }
      if (top[start] >= 0) {
        Node node = holders.get(top[start]);
        runs.add(
            new Run(
                from + start,
                from + end,
                node instanceof ValueNode ? "slot" : Row.kindOf(node),
                Row.colourOf(node),
                Nodes.idOf(node)));
      }
    }
    return runs;
  }

  /**
   * Of all that holds a byte, the heaviest gives it its colour. Raw bytes say less than any second
   * reading of them, and a gap less than an overlay that reads it.
   */
  private static int weightOf(Node node) {
    if (node instanceof ValueNode value
        && value.slot().kind() == Kind.BYTES
        && (node.isPart() || !node.ownsBytes())) {
      return node.ownsBytes() ? 1 : 0;
    }
    return (node instanceof GapNode ? 2 : 4) + (node.ownsBytes() ? 1 : 0);
  }

  private static byte[] read(Bytes bytes, long from, int most) {
    byte[] found = new byte[(int) Math.max(0, Math.min(most, bytes.size() - from))];
    if (found.length > 0) {
      bytes.read(from, found.length).get(found);
    }
    return found;
  }
}
