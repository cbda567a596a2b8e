package dev.slotwise.benchmarks.generator;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/**
 * The input: noise, in which reading a wrong byte would change any sum. Its codes are known ones,
 * since Kaitai loses the number of any other.
 */
final class NoisySave {
  private final Random random = new Random(1);
  private final ByteBuffer bytes;

  private NoisySave(int size) {
    this.bytes = ByteBuffer.allocate(size);
    random.nextBytes(bytes.array());
  }

  static byte[] of(Layout layout) {
    NoisySave save = new NoisySave(layout.size());
    save.setCodes(Document.wrap(layout, save.bytes).root());
    return save.bytes.array();
  }

  private void setCodes(Node node) {
    if (node instanceof ValueNode value && value.slot().enumType().isPresent()) {
      List<Enumeration.Constant> constants = value.slot().enumeration().constants();
      value.set(constants.get(random.nextInt(constants.size())).name());
    }
    node.children().stream().filter(child -> !child.isOverlay()).forEach(this::setCodes);
  }
}
