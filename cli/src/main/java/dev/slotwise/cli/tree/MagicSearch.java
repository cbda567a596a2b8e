package dev.slotwise.cli.tree;

import dev.slotwise.processor.schema.Magic;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Looks for magic that is not in place. It does not enter overlays, which need not apply. */
public final class MagicSearch {
  /** Opening a file looks at so many layouts, so that an array of millions opens at once. */
  private static final int MOST_ON_OPENING = 1 << 16;

  private final ByteBuffer layoutBytes;
  private long layoutsLeft;

  private MagicSearch(ByteBuffer layoutBytes, long mostLayouts) {
    this.layoutBytes = layoutBytes;
    this.layoutsLeft = mostLayouts;
  }

  /** Returns the first wrong magic near the start of a node. */
  static Optional<Fixed> quick(Node node, ByteBuffer layoutBytes) {
    return new MagicSearch(layoutBytes, MOST_ON_OPENING).in(node);
  }

  /** Returns the first wrong magic anywhere in a node. */
  public static Optional<Fixed> all(Node node, ByteBuffer layoutBytes) {
    return new MagicSearch(layoutBytes, Long.MAX_VALUE).in(node);
  }

  private Optional<Fixed> in(Node node) {
    Optional<Fixed> wrong = Optional.empty();
    if (node instanceof Struct struct) {
      layoutsLeft--;
      for (Magic magic : struct.layout().magic()) {
        Fixed fixed = new Fixed(struct, magic);
        if (!fixed.isInPlace(layoutBytes)) {
          return Optional.of(fixed);
        }
      }
      for (Field field : struct.shape().fields()) {
        if (wrong.isEmpty() && field.slot().holdsMagic() && layoutsLeft > 0) {
          wrong = in(struct.child(field));
        }
      }
    } else if (node instanceof Elements array && array.field().slot().holdsMagic()) {
      List<Node> elements = array.children();
      for (int i = 0; i < elements.size() && wrong.isEmpty() && layoutsLeft > 0; i++) {
        wrong = in(elements.get(i));
      }
    }
    return wrong;
  }
}
