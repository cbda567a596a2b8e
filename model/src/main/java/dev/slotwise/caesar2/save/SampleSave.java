package dev.slotwise.caesar2.save;

import dev.slotwise.caesar2.sample.SampleGame;

/**
 * A made-up save, for examples and tests: a walled town on a river, 36 years old.
 *
 * <p>It keeps every rule that is known to hold for real saves, but holds nothing from the game and
 * has never been loaded into it.
 */
public final class SampleSave {
  private SampleSave() {}

  /** Makes the sample afresh. Its bytes are the same on every call and every machine. */
  public static SaveGameWriter create() {
    return SampleGame.create();
  }
}
