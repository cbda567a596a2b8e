package dev.slotwise.benchmarks.generator;

import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.Shape;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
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
    save.setCodes(Shape.rootOf(layout));
    return save.bytes.array();
  }

  private void setCodes(Node node) {
    if (node instanceof Leaf leaf) {
      leaf.field()
          .slot()
          .enumType()
          .map(type -> type.enumeration().constants())
          .ifPresent(
              constants ->
                  leaf.scalar()
                      .set(leaf.in(bytes), constants.get(random.nextInt(constants.size())).name()));
    }
    node.children().stream().filter(child -> !child.isOverlay()).forEach(this::setCodes);
  }
}
