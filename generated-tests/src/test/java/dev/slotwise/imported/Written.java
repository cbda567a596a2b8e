package dev.slotwise.imported;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.value.Value;
import java.math.BigInteger;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One value in the initialiser of a struct.
 *
 * @param path such as {@code m1[2].m3}, which is the same in C and in the layout
 * @param literal the value in C
 * @param bits the width of a number. The zeros of padding would hide a slot that is too wide.
 */
record Written(String path, String literal, Value value, OptionalInt bits) {
  /** A packed bit field that is wider than this may touch nine bytes, which no slot can. */
  private static final int ALWAYS_IN_EIGHT_BYTES = 57;

  /** Returns this, or its two halves if it is a bit field that the import had to cut. */
  Stream<Written> asImportedIn(Document document) {
    int width = bits.orElse(0);
    if (width <= ALWAYS_IN_EIGHT_BYTES || path.endsWith("]") || isWholeIn(document)) {
      return Stream.of(this);
    }
    BigInteger number =
        value instanceof Value.Code code ? code.number() : ((Value.Whole) value).number();
    BigInteger high = number.shiftRight(Integer.SIZE);
    return Stream.of(
        new Written(
            path + "Low",
            literal,
            new Value.Whole(number.subtract(high.shiftLeft(Integer.SIZE))),
            OptionalInt.of(Integer.SIZE)),
        new Written(
            path + "High", literal, new Value.Whole(high), OptionalInt.of(width - Integer.SIZE)));
  }

  private boolean isWholeIn(Document document) {
    int dot = path.lastIndexOf('.');
    Node holder = dot < 0 ? document.root() : document.node(path.substring(0, dot));
    return ((LayoutNode) holder)
        .layout().slots().stream().anyMatch(slot -> slot.name().equals(path.substring(dot + 1)));
  }
}
