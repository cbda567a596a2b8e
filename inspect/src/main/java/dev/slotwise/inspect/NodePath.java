package dev.slotwise.inspect;

/** A path as Java would have it. It is spelt out only when shown, as a walk makes millions. */
public sealed interface NodePath {
  default NodePath slot(String name) {
    return new Named(this, name);
  }

  default NodePath element(int index) {
    return new Indexed(this, index);
  }

  /** Returns the path for a message, without its middle if it is very long. */
  default String brief() {
    String whole = toString();
    int shown = 60;
    return whole.length() <= 3 * shown
        ? whole
        : whole.substring(0, shown) + " ... " + whole.substring(whole.length() - shown);
  }

  /** The whole layout. */
  record Root() implements NodePath {
    @Override
    public String toString() {
      return "";
    }
  }

  /** A slot of a layout. */
  record Named(NodePath parent, String name) implements NodePath {
    @Override
    public String toString() {
      return parent instanceof Root ? name : parent + "." + name;
    }
  }

  /** An element of an array, or a row of a grid. */
  record Indexed(NodePath parent, int index) implements NodePath {
    @Override
    public String toString() {
      return parent + "[" + index + "]";
    }
  }
}
