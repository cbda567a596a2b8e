package dev.slotwise.cli.diff;

import dev.slotwise.cli.tree.Leaf;

/** Takes changes as they are found, so that none has to be kept. */
public abstract sealed class ChangeReport permits TextChanges, JsonChanges {
  abstract void slot(Leaf leaf);

  abstract void unnamed(UnnamedChange change);

  /** Called after the last change. */
  public abstract void end();
}
