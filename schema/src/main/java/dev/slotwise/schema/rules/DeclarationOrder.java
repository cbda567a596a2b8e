package dev.slotwise.schema.rules;

import dev.slotwise.schema.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Evidence of which claim was mistyped: people declare claims in file order. */
record DeclarationOrder(List<Claim> claims) {

  Claim later(Claim one, Claim other) {
    return one.position().index() > other.position().index() ? one : other;
  }

  /** Returns whether a claim's neighbours in the source fit {@code hole} better than its span. */
  boolean wasDeclaredAt(Claim claim, Span hole) {
    Comparator<Claim> byIndex = Comparator.comparingInt(other -> other.position().index());
    List<Claim> siblings =
        claims.stream()
            .filter(other -> other.kind() == claim.kind())
            .filter(other -> other.position().owner().equals(claim.position().owner()))
            .toList();
    Optional<Claim> previous =
        siblings.stream().filter(other -> byIndex.compare(other, claim) < 0).max(byIndex);
    Optional<Claim> next =
        siblings.stream().filter(other -> byIndex.compare(other, claim) > 0).min(byIndex);
    return fit(hole, previous, next) > fit(claim.span(), previous, next);
  }

  /** Scores a place by the neighbours that it is in order with, and those that it touches. */
  private static int fit(Span span, Optional<Claim> previous, Optional<Claim> next) {
    return previous.map(claim -> fit(claim.span(), span)).orElse(0)
        + next.map(claim -> fit(span, claim.span())).orElse(0);
  }

  private static int fit(Span first, Span second) {
    if (first.end() == second.offset()) {
      return 2;
    }
    return first.end() < second.offset() ? 1 : 0;
  }
}
