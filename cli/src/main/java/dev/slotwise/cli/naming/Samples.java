package dev.slotwise.cli.naming;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.guess.Candidates;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the selected bytes from every record of the array around a target, within bounds. */
final class Samples {
  private static final int MOST_BYTES = 1 << 20;

  private Samples() {}

  static Candidates around(Target target, Document document) {
    int size = Math.min(target.span().size(), MOST_BYTES);
    int most = Math.min(Candidates.MOST_VALUES, MOST_BYTES / size);
    List<ByteBuffer> samples =
        new ArrayList<>(List.of(target.node().bytes(target.span().offset(), size)));
    String path = target.node().path().toString();
    Matcher indexes = Pattern.compile("(\\[\\d+])+(?=[^\\[]*$)").matcher(path);
    long records = 1;
    if (indexes.find()) {
      String array = path.substring(0, indexes.start());
      String every =
          array + indexes.group().replaceAll("\\d+", "*") + path.substring(indexes.end());
      List<Node> visited = document.nodes(every).limit(most).toList();
      visited.stream()
          .filter(
              node ->
                  node instanceof LayoutNode
                      && node.applies()
                      && node.offset() != target.node().offset())
          .forEach(node -> samples.add(node.bytes(target.span().offset(), size)));
      records =
          visited.size() < most
              ? samples.size()
              : ((ArrayNode) document.node(array)).elementCount();
    }
    return new Candidates(target.layout(), target.span(), samples, records);
  }
}
