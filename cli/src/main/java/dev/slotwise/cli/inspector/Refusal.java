package dev.slotwise.cli.inspector;

/** A request that is not carried out. The message is for the user. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why, with the status of the answer. The page asks the user about the last two. */
  enum Reason {
    FORBIDDEN(403),
    NOT_FOUND(404),
    WRONG_METHOD(405),
    TOO_LARGE(413),
    CONFLICT(409),
    ERRORS(409);

    final int status;

    Reason(int status) {
      this.status = status;
    }
  }

  final Reason reason;

  Refusal(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }
}
