package dev.slotwise.inspect;

/** The file cannot hold a part. Whatever needs that part fails with this same cause. */
final class Misplaced extends InspectException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String fault;
  private final boolean isWrongMagic;

  /** Takes a fault that completes "It ...". */
  Misplaced(NodePath path, String fault) {
    this(path, fault, false);
  }

  private Misplaced(NodePath path, String fault, boolean isWrongMagic) {
    super((path.brief().isEmpty() ? "the file" : path.brief()) + " " + fault, false);
    this.path = path.toString();
    this.fault = fault;
    this.isWrongMagic = isWrongMagic;
  }

  static Misplaced notA(LayoutNode node, MagicNode wrong) {
    return new Misplaced(
        node.path(),
        "is no " + node.shape.layout.name().localName() + ": " + wrong.mismatch(),
        true);
  }

  /** Returns what this means for a node. An overlay need not apply, so it may lack its magic. */
  Absence absenceOf(NodePath node, boolean isOverlay) {
    boolean isOwn = node.toString().equals(path);
    return new Absence(
        isOwn ? "it " + fault : String.valueOf(getMessage()),
        !(isOwn && isOverlay && isWrongMagic));
  }
}
