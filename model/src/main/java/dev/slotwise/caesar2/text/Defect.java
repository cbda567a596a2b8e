package dev.slotwise.caesar2.text;

import java.util.List;

/**
 * Something in a file that the game would show wrongly.
 *
 * @param corrections what would mend it, in order; none, if that takes a person
 */
public record Defect(TextKey key, String description, List<Correction> corrections) {
  /** Copies the list. */
  public Defect {
    corrections = List.copyOf(corrections);
  }
}
