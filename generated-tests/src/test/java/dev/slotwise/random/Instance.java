package dev.slotwise.random;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A layout at its place in the root.
 *
 * @param holder the slot, or the element of one, that holds it; empty for the root
 */
public record Instance(DrawnLayout layout, int start, Optional<Leaf> holder) {
  /** Returns each element of each slot, in file order. */
  Stream<Leaf> elements() {
    return layout.slots().stream()
        .flatMap(slot -> IntStream.range(0, slot.count()).mapToObj(i -> new Leaf(this, slot, i)));
  }

  /** Returns this layout and all within it. */
  Stream<Instance> all() {
    return Stream.concat(
        Stream.of(this), elements().flatMap(leaf -> leaf.inside().stream()).flatMap(Instance::all));
  }

  /** Returns the path of one of its members. */
  String pathOf(String member) {
    return holder.map(leaf -> leaf.path() + ".").orElse("") + member;
  }

  /** Returns whether the conditions on the way to it hold. One may throw {@link FileError}. */
  boolean isReachable(byte[] bytes) {
    return holder.map(leaf -> leaf.isReachable(bytes)).orElse(true);
  }
}
