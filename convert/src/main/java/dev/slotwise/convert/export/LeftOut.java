package dev.slotwise.convert.export;

/** Gives up on a member that a target cannot say. */
final class LeftOut extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String reason;
  private final boolean isCircle;

  LeftOut(String reason) {
    this(reason, false);
  }

  LeftOut(String reason, boolean isCircle) {
    super(reason);
    this.reason = reason;
    this.isCircle = isCircle;
  }

  /** Returns words to follow "since" in a comment. */
  String reason() {
    return reason;
  }

  /** Returns whether the member was needed on the way to itself. */
  boolean isCircle() {
    return isCircle;
  }
}
