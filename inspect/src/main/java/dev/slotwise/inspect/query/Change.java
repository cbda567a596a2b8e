package dev.slotwise.inspect.query;

import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** One way in which two documents differ. */
public sealed interface Change {
  /** A value whose bits differ. It may still read the same, as after the NUL of a text. */
  record OfValue(ValueNode before, ValueNode after) implements Change {}

  /**
   * Bytes of a gap that differ, or an integer whose bits outside every mask do.
   *
   * @param offset where the bytes lie in the first document
   * @param layout the layout in which a slot for them would stand
   * @param inDeclaredGap whether a {@code @Gap} would have to make room for that slot
   * @param readings what the bytes might be, the likeliest first
   */
  record Unnamed(
      NodePath path,
      long offset,
      ByteBuffer before,
      ByteBuffer after,
      Layout layout,
      boolean inDeclaredGap,
      List<Reading> readings)
      implements Change {}

  /** A part that is there in just one of the documents, or a list of another length. */
  record OfPart(Node before, Node after) implements Change {}

  /** Calls the action for this kind of change, so that no caller can forget a kind. */
  default void visit(
      Consumer<OfValue> onValue, Consumer<Unnamed> onUnnamed, Consumer<OfPart> onPart) {
    if (this instanceof OfValue value) {
      onValue.accept(value);
    } else if (this instanceof OfPart part) {
      onPart.accept(part);
    } else {
      onUnnamed.accept((Unnamed) this);
    }
  }
}
