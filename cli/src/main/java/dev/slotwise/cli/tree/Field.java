package dev.slotwise.cli.tree;

import dev.slotwise.cli.value.Scalar;
import dev.slotwise.cli.value.StoredBits;
import dev.slotwise.processor.schema.Slot;
import java.util.Optional;

/** A slot of a shape. It has a scalar unless it holds a layout. */
public record Field(Shape owner, Slot slot, Optional<Scalar> scalar) {
  /** Returns the node that is left once some of the slot's dimensions have been indexed. */
  Node node(SlotPath path, int offset, int indexed) {
    if (indexed < slot.dimensions().size()) {
      return new Elements(path, offset, this, indexed);
    }
    return scalar.isPresent()
        ? new Leaf(path, offset, this, scalar.get())
        : new Struct(
            path, offset, owner.nested(slot.nested().orElseThrow().layout()), slot.overlay());
  }

  /** Returns where an integer's bits lie, for a slot that is one. */
  public StoredBits bits() {
    return StoredBits.of(owner.layout(), slot);
  }

  public String typeName() {
    return scalar
        .map(Scalar::typeName)
        .orElseGet(() -> slot.nested().orElseThrow().layout().name().localName());
  }
}
