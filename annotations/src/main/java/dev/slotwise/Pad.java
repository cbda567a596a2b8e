package dev.slotwise;

/** What follows {@link Text} that is shorter than its slot. */
public enum Pad {
  /** The text ends at the first NUL, or fills the slot. */
  NUL,
  /** Spaces fill the rest of the slot, and are no part of the text. */
  SPACE,
  /** As {@link #NUL}, and a write must leave room for one NUL. */
  TERMINATED
}
