package dev.slotwise.convert.imports.c;

/** One struct has no layout. That ends the import only if the struct was asked for. */
final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String place;
  private final String subject;
  private final String fault;

  /** Takes the start of a message, what is at fault, and the rest of a sentence about that. */
  Unfit(String place, String subject, String fault) {
    super(place + subject + " " + fault);
    this.place = place;
    this.subject = subject;
    this.fault = fault;
  }

  /** Says why a struct is left out, which may be the one at fault or one that holds it. */
  String explainFor(String struct) {
    return "%s%s cannot be imported: %s %s"
        .formatted(place, struct, subject.equals(struct) ? "it" : subject, fault);
  }
}
