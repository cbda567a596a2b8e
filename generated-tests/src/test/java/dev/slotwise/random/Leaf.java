package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One value inside a layout: a slot that is no layout, or one element of such an array.
 *
 * @param steps the calls that lead to it from the root
 * @param offset where its bytes start in the root
 * @param order its byte order, wherever that is stated
 */
public record Leaf(List<Step> steps, int offset, ByteOrder order) {
  /** One call: a slot, and an element's place in file order, which is 0 for a single value. */
  public record Step(Claim.Slot slot, int element) {
    /** Returns one index for each dimension; the last runs fastest. */
    public List<Integer> indices() {
      List<Integer> indices = new ArrayList<>();
      int stride = slot.count();
      for (int count : slot.counts()) {
        stride /= count;
        indices.add(element / stride % count);
      }
      return indices;
    }

    @Override
    public String toString() {
      return slot.name() + indices().stream().map(i -> "[" + i + "]").collect(Collectors.joining());
    }
  }

  static List<Leaf> allOf(DrawnLayout root) {
    List<Leaf> leaves = new ArrayList<>();
    collect(root, List.of(), 0, leaves);
    return leaves;
  }

  private static void collect(DrawnLayout layout, List<Step> above, int start, List<Leaf> leaves) {
    for (Claim.Slot slot : layout.slots()) {
      Encoding encoding = slot.encoding();
      for (int element = 0; element < slot.count(); element++) {
        List<Step> steps =
            Stream.concat(above.stream(), Stream.of(new Step(slot, element))).toList();
        int offset = start + slot.offset() + element * encoding.size();
        if (encoding.kind() instanceof Kind.Nested nested) {
          collect(nested.layout(), steps, offset, leaves);
        } else {
          // Where no order is stated, none matters.
          leaves.add(
              new Leaf(
                  steps, offset, encoding.order().or(layout::order).orElse(ByteOrder.BIG_ENDIAN)));
        }
      }
    }
  }

  /** Returns the path as Java would write it: {@code a.b[1][2].c}. */
  public String path() {
    return steps.stream().map(Step::toString).collect(Collectors.joining("."));
  }

  /** Returns the call that yields the value. */
  public Step last() {
    return steps.get(steps.size() - 1);
  }

  /** Returns how the value is stored. */
  public Encoding encoding() {
    return last().slot().encoding();
  }

  /** Returns what the leaf holds, which is never {@link Kind.Nested}. */
  public Kind kind() {
    return encoding().kind();
  }

  /** Returns the same bits as an enum's {@code nameCode} accessors see them. */
  public Optional<Leaf> code() {
    Claim.Slot slot = last().slot();
    if (!(kind() instanceof Kind.Choice)) {
      return Optional.empty();
    }
    Encoding stored = encoding();
    boolean fitsInt = stored.range().last().bitLength() < Integer.SIZE;
    Kind number = new Kind.Whole(fitsInt ? Integer.SIZE : Long.SIZE);
    Encoding asNumber =
        new Encoding(number, stored.size(), stored.order(), stored.mask(), stored.signed());
    Claim.Slot accessor =
        new Claim.Slot(
            slot.name() + "Code",
            slot.offset(),
            slot.counts(),
            asNumber,
            slot.sign(),
            Optional.empty(),
            slot.overlay());
    List<Step> toCode = new ArrayList<>(steps);
    toCode.set(steps.size() - 1, new Step(accessor, last().element()));
    return Optional.of(new Leaf(List.copyOf(toCode), offset, order));
  }

  /** Returns values worth writing: the bounds, some that must be refused, and a few at random. */
  public List<Value> samples(long seed) {
    return Samples.of(this, new Dice(seed));
  }
}
