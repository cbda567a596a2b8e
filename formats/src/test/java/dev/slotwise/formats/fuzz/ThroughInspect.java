package dev.slotwise.formats.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Check;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.Ownership;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Does with a file what {@code check}, {@code show} and {@code where} do. */
record ThroughInspect(Layout layout) {
  private static final int MOST_ELEMENTS = 40;

  /** Reads a copy, and returns it sealed, unless it cannot be opened or sealed. */
  Optional<ByteBuffer> readAndSealed(byte[] file) {
    byte[] copy = file.clone();
    if (succeeds(() -> readAndSeal(Document.wrap(layout, ByteBuffer.wrap(copy))))) {
      return Optional.of(ByteBuffer.wrap(copy));
    }
    assertWithMessage("the file after a seal that failed").that(copy).isEqualTo(file);
    return Optional.empty();
  }

  private static void readAndSeal(Document document) {
    Node root = document.root();
    succeeds(() -> Check.forEachFinding(root, finding -> {}));
    succeeds(() -> Ownership.of(document, twice -> {}).undescribed());
    succeeds(() -> show(root, new Walk(root)));
    succeeds(() -> Locator.at(root, document.bytes().size() / 2));
    document.seal();
  }

  private static void show(Node node, Walk walk) {
    if (!node.applies()) {
      return;
    }
    walk.enter(
        node,
        () -> {
          if (node instanceof ValueNode value) {
            value.display();
          } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < Math.min(array.length(), MOST_ELEMENTS); i++) {
              show(array.element(i), walk);
            }
          } else {
            node.children().forEach(child -> show(child, walk));
          }
        });
  }

  private static boolean succeeds(Runnable action) {
    try {
      action.run();
      return true;
    } catch (InspectException refusal) {
      FormatFuzzTarget.requireFitMessage(refusal);
      return false;
    }
  }
}
