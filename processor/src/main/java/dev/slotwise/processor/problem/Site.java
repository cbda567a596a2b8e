package dev.slotwise.processor.problem;

import dev.slotwise.processor.schema.Gap;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Magic;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.QualifiedName;
import dev.slotwise.processor.schema.Slot;
import java.util.OptionalInt;

/**
 * The annotation at fault. Where the element lacks that annotation, the element itself is meant.
 *
 * @param member the place among the type's members, or empty for the type itself
 * @param repeat which of several such annotations, from 0
 */
public record Site(QualifiedName type, OptionalInt member, Mark mark, int repeat) {
  public static Site onType(QualifiedName type, Mark mark, int repeat) {
    return new Site(type, OptionalInt.empty(), mark, repeat);
  }

  public static Site onMember(Origin member, Mark mark, int repeat) {
    return new Site(member.type(), OptionalInt.of(member.index()), mark, repeat);
  }

  public static Site of(Origin member, Mark mark) {
    return onMember(member, mark, 0);
  }

  public static Site of(Layout layout) {
    return onType(layout.name(), Mark.LAYOUT, 0);
  }

  public static Site of(Slot slot) {
    return of(slot.origin(), Mark.SLOT);
  }

  public static Site of(Gap gap) {
    return onType(gap.origin().type(), Mark.GAP, gap.origin().index());
  }

  public static Site of(Magic magic) {
    return onType(magic.origin().type(), Mark.MAGIC, magic.origin().index());
  }

  /** Returns what is at fault, as one site for all the annotations of a member. */
  public Site subject() {
    return member.isPresent() ? new Site(type, member, Mark.SLOT, 0) : this;
  }
}
