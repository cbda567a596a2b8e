package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import java.util.Optional;

/** A part, or an element of one, that is absent or that the file cannot hold. It has no bytes. */
public final class MissingNode extends Node {
  private final Slot slot;
  private final Absence absence;
  private final Optional<Misplaced> cause;
  private final Optional<LayoutNode> remains;

  /** Makes the node of a part whose condition does not hold. */
  MissingNode(Placement part, Absence absence) {
    super(part.owner.source, part.way, part.path, part.owner.offset());
    this.slot = part.slot;
    this.absence = absence;
    this.cause = Optional.empty();
    this.remains = Optional.empty();
  }

  MissingNode(Placement part, NodePath path, long offset, Misplaced cause) {
    this(part, path, offset, cause, Optional.empty());
  }

  MissingNode(
      Placement part, NodePath path, long offset, Misplaced cause, Optional<LayoutNode> remains) {
    super(part.owner.source, part.way, path, offset);
    this.slot = part.slot;
    this.absence = cause.absenceOf(path, slot.overlay());
    this.cause = Optional.of(cause);
    this.remains = remains;
  }

  public Slot slot() {
    return slot;
  }

  @Override
  public long size() {
    return 0;
  }

  @Override
  public Optional<Absence> absence() {
    return Optional.of(absence);
  }

  @Override
  public Node orRemains() {
    return remains.isPresent() ? remains.get() : this;
  }

  /** Returns the damage in words. Several parts may be missing through the same. */
  public Optional<String> damage() {
    return cause.filter(found -> absence.isError()).map(Misplaced::getMessage);
  }

  @Override
  void requireApplying() {
    if (cause.isPresent()) {
      throw cause.get();
    }
    super.requireApplying();
  }
}
