package dev.slotwise.schema.rules;

import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A declaration that claims bytes for itself, and so counts in a layout's total: a slot, the bit
 * fields that share one, a gap, or magic. In a layout with mistakes, claims may overlap.
 */
record Claim(Kind kind, String name, Span span, Position position, Site site) {
  enum Kind {
    SLOT,
    GAP,
    MAGIC
  }

  static final Comparator<Claim> BY_OFFSET = Comparator.comparingInt(claim -> claim.span.offset());

  static Claim of(Slot slot) {
    return new Claim(Kind.SLOT, slot.name(), slot.span(), slot.position(), Site.of(slot));
  }

  static List<Claim> allOf(Layout layout) {
    List<Claim> claims = new ArrayList<>();
    for (SlotGroup group : SlotGroup.of(layout)) {
      Slot first = group.first();
      claims.add(
          new Claim(Kind.SLOT, first.name(), group.span(), first.position(), Site.of(first)));
    }
    for (Gap gap : layout.gaps()) {
      claims.add(new Claim(Kind.GAP, "the gap", gap.span(), gap.position(), Site.of(gap)));
    }
    for (Magic magic : layout.magic()) {
      claims.add(
          new Claim(Kind.MAGIC, "the magic", magic.span(), magic.position(), Site.of(magic)));
    }
    claims.sort(BY_OFFSET);
    return claims;
  }

  /** Returns the description, fit to open a sentence. A slot's name keeps its case. */
  String opening() {
    return kind == Kind.SLOT ? toString() : Phrases.capitalized(toString());
  }

  @Override
  public String toString() {
    return name + " (" + span + ")";
  }
}
