package dev.slotwise.processor.check;

import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Gap;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Magic;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.SlotNames;
import dev.slotwise.processor.schema.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Bytes that count in a layout's total: a slot, bit fields that share one, a gap, or magic. */
record Claim(Kind kind, String name, Span span, Origin origin, Site site) {
  enum Kind {
    SLOT,
    GAP,
    MAGIC
  }

  static final Comparator<Claim> BY_OFFSET = Comparator.comparingInt(claim -> claim.span.offset());

  static Claim of(Slot slot) {
    return new Claim(Kind.SLOT, slot.name(), slot.span(), slot.origin(), Site.of(slot));
  }

  static List<Claim> allOf(Layout layout) {
    List<Claim> claims = new ArrayList<>();
    Set<Span> sharedByBits = new HashSet<>();
    for (Slot slot : layout.slots()) {
      if (!slot.overlay() && (slot.mask().isEmpty() || sharedByBits.add(slot.span()))) {
        claims.add(of(slot));
      }
    }
    for (Gap gap : layout.gaps()) {
      claims.add(new Claim(Kind.GAP, "the gap", gap.span(), gap.origin(), Site.of(gap)));
    }
    for (Magic magic : layout.magic()) {
      claims.add(new Claim(Kind.MAGIC, "the magic", magic.span(), magic.origin(), Site.of(magic)));
    }
    claims.sort(BY_OFFSET);
    return claims;
  }

  /** Returns the description, fit to open a sentence. A slot's name keeps its case. */
  String opening() {
    return kind == Kind.SLOT ? toString() : SlotNames.capitalized(toString());
  }

  @Override
  public String toString() {
    return name + " (" + span + ")";
  }
}
