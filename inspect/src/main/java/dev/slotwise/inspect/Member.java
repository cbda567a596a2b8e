package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;

/**
 * A slot of one layout in a document, or some of its elements.
 *
 * @param indexed how many of the slot's indexes have been given
 * @param first the first element that those lead to, counted in file order
 */
record Member(LayoutNode owner, Shape.Field field, int indexed, int first) {
  Slot slot() {
    return field.slot();
  }

  /** Returns the number of elements that are left to choose from. */
  int count() {
    return slot().countAfter(indexed);
  }

  /** Returns where those elements lie within the owner. */
  Span span() {
    return slot().spanOf(first, count());
  }

  Member at(int index) {
    return new Member(owner, field, indexed + 1, first + index * slot().countAfter(indexed + 1));
  }

  Node node(NodePath path) {
    if (indexed < slot().dimensions().size()) {
      return new ArrayNode(this, path);
    }
    return field.codecs().isEmpty() ? new LayoutNode(this, path) : new ValueNode(this, path);
  }

  /** Returns why the slot is not there, if its condition is false or fails. */
  Optional<Absence> absence() {
    if (field.condition().isEmpty()) {
      return Optional.empty();
    }
    String condition = Escapes.printable(slot().traits().when().orElseThrow());
    try {
      return new Evaluator(owner, slot()).holds(field.condition().get())
          ? Optional.empty()
          : Optional.of(new Absence("it is there only when " + condition, false));
    } catch (InspectException failure) {
      return Optional.of(new Absence(condition + " fails: " + failure.getMessage(), true));
    }
  }
}
