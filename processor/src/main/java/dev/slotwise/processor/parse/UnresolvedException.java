package dev.slotwise.processor.parse;

import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import javax.lang.model.element.Element;

/** A type or constant does not exist yet. A later round may generate it. */
public final class UnresolvedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient QualifiedName user;

  UnresolvedException(Element user, String what) {
    super(what, null, false, false);
    this.user = TypeNames.of(TypeNames.typeAround(user));
  }

  /** Returns the type whose declaration names what is missing. */
  public QualifiedName user() {
    return user;
  }

  /** Returns the problem of a layout that uses a constant or type from its own bindings. */
  public static Problem circular(QualifiedName layout) {
    return new Problem(
        ErrorCode.UNRESOLVED,
        Site.onType(layout, Annotation.LAYOUT, 0),
        layout.localName()
            + " needs a constant or type that is generated only after its own bindings.",
        "Declare the number as a constant of your own, and use that in both places.");
  }

  public Problem toProblem() {
    return new Problem(
        ErrorCode.UNRESOLVED,
        Site.onType(user, Annotation.LAYOUT, 0),
        user + " needs " + getMessage() + ", which cannot be found.",
        "Add the jar that holds it to the class path.");
  }
}
