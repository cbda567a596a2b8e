package dev.slotwise.benchmarks.inference;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/** A slot, an element or magic of a draft, at its place in a file. */
record Placed(String path, Span span) {
  /** Unrolls a layout over a file, as far as an offset. */
  static List<Placed> allOf(Layout layout, ByteBuffer file, int limit) {
    return below(Document.of(layout, new BufferBytes(file)).root(), limit)
        .map(
            node ->
                new Placed(
                    node.path().toString(), new Span((int) node.offset(), (int) node.size())))
        .toList();
  }

  private static Stream<Node> below(Node parent, int limit) {
    Stream<Node> children = parent.children().stream();
    return (parent instanceof ArrayNode
            ? children.takeWhile(child -> child.offset() < limit)
            : children.filter(child -> child.offset() < limit))
        .filter(child -> !(child instanceof GapNode) && child.applies() && child.size() > 0)
        .flatMap(child -> Stream.concat(Stream.of(child), below(child, limit)));
  }
}
