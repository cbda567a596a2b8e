package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;

/**
 * How a node was reached from the root.
 *
 * @param reach the last step
 * @param isOverlay whether that step was a second reading, or an overlay
 */
record Way(Reach reach, boolean isOverlay, Claim claim) {
  static final Way ROOT = new Way(Reach.SLOT, false, Claim.OWNS);

  enum Reach {
    SLOT,
    TAIL,
    /** A part inside another member of the same layout. */
    INSIDE,
    /** A part that may lie anywhere in the file. */
    POINTER
  }

  enum Claim {
    OWNS,
    /** It lies in a second reading. What it points to is still its own. */
    READS,
    /** It lies below an overlay, where nothing owns any bytes. */
    NONE
  }

  Way into(Shape.Field field) {
    Slot slot = field.slot();
    Reach next = field.plan().isPresent() ? field.plan().get().reach() : Reach.SLOT;
    boolean isInside = slot.isPart() && slot.part().in().isPresent();
    Claim its =
        slot.overlay() || claim == Claim.NONE
            ? Claim.NONE
            : isInside ? Claim.READS : next == Reach.POINTER ? Claim.OWNS : claim;
    return new Way(next, slot.overlay() || isInside, its);
  }

  /** Returns the way to a gap or to magic. */
  Way intoHead() {
    return new Way(Reach.SLOT, false, claim);
  }
}
