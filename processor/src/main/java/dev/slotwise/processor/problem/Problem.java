package dev.slotwise.processor.problem;

import dev.slotwise.processor.schema.Slot;

/** One mistake: what is wrong, with the numbers, and the way out. */
public record Problem(ErrorCode code, Site site, String fault, String remedy) {
  /** Returns a problem with one of a slot's annotations. */
  public static Problem at(Slot slot, Mark mark, ErrorCode code, String fault, String remedy) {
    return new Problem(code, Site.of(slot.origin(), mark), fault, remedy);
  }

  public String message() {
    return "[slotwise:" + code.tag() + "] " + fault + "\n" + remedy;
  }
}
