package dev.slotwise.cli.tree;

/** A path as Java would have it. It is spelt out only when shown, as a walk makes millions. */
public sealed interface SlotPath {
  default SlotPath slot(String name) {
    return new Named(this, name);
  }

  default SlotPath element(int index) {
    return new Indexed(this, index);
  }

  /** The whole layout. */
  record Root() implements SlotPath {
    @Override
    public String toString() {
      return "";
    }
  }

  /** A slot of a layout. */
  record Named(SlotPath parent, String name) implements SlotPath {
    @Override
    public String toString() {
      return parent instanceof Root ? name : parent + "." + name;
    }
  }

  /** An element of an array, or a row of a grid. */
  record Indexed(SlotPath parent, int index) implements SlotPath {
    @Override
    public String toString() {
      return parent + "[" + index + "]";
    }
  }
}
