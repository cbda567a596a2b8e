package dev.slotwise.schema.rules;

import dev.slotwise.schema.Slot;

/** One mistake: what is wrong, with the numbers, and the way out. */
public record Problem(ErrorCode code, Site site, String fault, String remedy) {
  /** Returns a problem with one of a slot's annotations. */
  public static Problem at(
      Slot slot, Annotation annotation, ErrorCode code, String fault, String remedy) {
    Annotation meant =
        annotation == Annotation.SLOT && slot.isPart() ? Annotation.PART : annotation;
    return new Problem(code, Site.of(slot.position(), meant), fault, remedy);
  }

  /** Returns the two lines that the user sees, after the file and line if those are known. */
  public String message() {
    String place = site.line().map(line -> line + ": ").orElse("");
    return place + "[slotwise:" + code.tag() + "] " + fault + "\n" + remedy;
  }
}
