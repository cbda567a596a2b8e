package dev.slotwise.inspect;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.List;
import java.util.Optional;

/** The terms that place a part, worked out once for all its nodes. */
record Plan(
    PartTerms terms,
    Optional<Term> at,
    Optional<SlotPath> in,
    Optional<Term> size,
    Optional<Term> count,
    Optional<Term> each,
    Optional<Term> until,
    List<Argument> arguments,
    boolean readsOwnElements,
    Way.Reach reach) {

  static Plan of(Layout owner, Slot part) {
    PartTerms terms = new PartTerms(owner, part);
    return new Plan(
        terms,
        terms.at(),
        terms.in(),
        terms.size(),
        terms.count(),
        terms.each(),
        terms.until(),
        terms.arguments(),
        terms.readsOwnElements(),
        reachOf(terms));
  }

  static Way.Reach reachOf(PartTerms terms) {
    if (terms.slot().part().isInTail()) {
      return Way.Reach.TAIL;
    }
    return terms
            .in()
            .filter(path -> path.steps().stream().noneMatch(step -> step.slot().isGiven()))
            .isPresent()
        ? Way.Reach.INSIDE
        : Way.Reach.POINTER;
  }
}
