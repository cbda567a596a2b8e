package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.Optional;

/**
 * What an expression may name, and how it calculates.
 *
 * @param inChecksum whether it is a checksum's value, where arithmetic wraps and sums are allowed
 * @param part the part that it belongs to, if the start of that is known by then
 * @param hasIndex whether it is in the {@code with} of a list
 * @param it the element that a condition is about
 */
record Scope(
    Layout layout,
    boolean inChecksum,
    Optional<Slot> part,
    boolean hasIndex,
    Optional<SlotPath.Step> it) {
  static Scope of(Layout layout) {
    return new Scope(layout, false, Optional.empty(), false, Optional.empty());
  }

  Scope wrapping(boolean wraps) {
    return new Scope(layout, wraps, part, hasIndex, it);
  }

  /** Returns the scope of a member's expression, which for a part knows where that starts. */
  Scope within(Slot member) {
    return new Scope(layout, inChecksum, Optional.of(member).filter(Slot::isPart), hasIndex, it);
  }

  Scope withIndex(boolean isKnown) {
    return new Scope(layout, inChecksum, part, isKnown, it);
  }

  Scope lookingAt(SlotPath.Step list) {
    return new Scope(layout, false, part, hasIndex, Optional.of(list.asIt()));
  }

  /** Refuses a function that needs to know the file, in a layout whose views do not. */
  void requireParts(Syntax call) {
    if (!layout.hasParts()) {
      throw call.wrong(
          "calls "
              + call.text()
              + " in a layout that has neither parts nor givens, and so knows only its own bytes",
          "Work it out in the layout that holds this one, and pass it in as a @Given.");
    }
  }
}
