package dev.slotwise.schema.rules;

import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SourceLine;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a problem points at: a type or one of its members, and the annotation there that is at
 * fault. If it has no such annotation, the type or member itself is meant.
 *
 * @param member the place among the type's members, or empty for the type itself
 * @param repeat which of several such annotations, from 0
 * @param line the line, for a layout that was read from a text file
 */
public record Site(
    QualifiedName type,
    OptionalInt member,
    Annotation annotation,
    int repeat,
    Optional<SourceLine> line) {
  public static Site onType(QualifiedName type, Annotation annotation, int repeat) {
    return onType(new Position(type, repeat), annotation);
  }

  private static Site onType(Position at, Annotation annotation) {
    return new Site(at.owner(), OptionalInt.empty(), annotation, at.index(), at.line());
  }

  public static Site onMember(Position at, Annotation annotation, int repeat) {
    return new Site(at.owner(), OptionalInt.of(at.index()), annotation, repeat, at.line());
  }

  public static Site of(Position member, Annotation annotation) {
    return onMember(member, annotation, 0);
  }

  public static Site of(Layout layout) {
    return onType(layout.position(), Annotation.LAYOUT);
  }

  public static Site of(Slot slot) {
    return of(slot.position(), Annotation.SLOT);
  }

  public static Site of(Gap gap) {
    return onType(gap.position(), Annotation.GAP);
  }

  public static Site of(Magic magic) {
    return onType(magic.position(), Annotation.MAGIC);
  }

  /** Returns what is at fault, as one site for all the annotations of a member. */
  public Site subject() {
    return member.isPresent() ? new Site(type, member, Annotation.SLOT, 0, line) : this;
  }
}
