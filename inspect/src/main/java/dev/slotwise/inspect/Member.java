package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;

/**
 * A member of one layout in a document that is no part, or some of its elements.
 *
 * @param indexed how many of the slot's indexes have been given
 * @param first the first element that those lead to, counted in file order
 */
record Member(LayoutNode owner, Shape.Field field, int indexed, int first) {

  Slot slot() {
    return field.slot();
  }

  Way way() {
    return owner.way.into(field);
  }

  /** Returns the number of elements that are left to choose from. */
  int count() {
    return slot().countAfter(indexed);
  }

  /** Returns where those elements lie within the owner. */
  Span span() {
    return slot().spanOf(first, count());
  }

  long offset() {
    return owner.offset() + span().offset();
  }

  Member at(int index) {
    return new Member(owner, field, indexed + 1, first + index * slot().countAfter(indexed + 1));
  }

  Node node(NodePath path) {
    if (indexed < slot().dimensions().size()) {
      return new SlotArray(this, path);
    }
    return field.codecs().isEmpty()
        ? new LayoutNode(this, path)
        : new ValueNode(this, path, offset(), span().size(), Optional.empty());
  }

  /** Returns why the slot is not there, if its condition is false or fails. A part's node knows. */
  Optional<Absence> absence() {
    if (field.condition().isEmpty() || slot().isPart()) {
      return Optional.empty();
    }
    try {
      return Evaluator.on(owner).holds(field.condition().get())
          ? Optional.empty()
          : Optional.of(unmet(slot()));
    } catch (InspectException failure) {
      return Optional.of(
          new Absence(conditionOf(slot()) + " fails: " + failure.getMessage(), true));
    }
  }

  static Absence unmet(Slot slot) {
    return new Absence("it is there only when " + conditionOf(slot), false);
  }

  private static String conditionOf(Slot slot) {
    return Escapes.printable(slot.traits().when().orElseThrow());
  }
}
