package dev.slotwise.caesar2.check;

/**
 * How much a finding matters, worst first. Effects are read from the game's code, not tried in
 * play.
 */
public enum Severity {
  /** An error that can crash the game, by making it jump or write to a wrong address. */
  CRASH,
  /** A value that has no meaning to the game, or that its modern port refuses. */
  ERROR,
  /** Something that normal play never leaves behind, though an edit may. */
  WARNING,
  /** Something that the game ignores. */
  NOTE
}
