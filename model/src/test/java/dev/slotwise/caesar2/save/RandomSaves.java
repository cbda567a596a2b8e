package dev.slotwise.caesar2.save;

import java.util.Random;

/** Noise of the size of a save. */
final class RandomSaves {
  private RandomSaves() {}

  static byte[] bytes(Random random) {
    byte[] save = new byte[FactTables.SAVE_SIZE];
    random.nextBytes(save);
    return save;
  }
}
