package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every byte belongs to exactly one {@link Claim}: a slot, a gap or magic. A hole is a run of bytes
 * that belongs to none. One wrong number can upset many claims, so this rule finds the claim at
 * fault, sets it aside, and goes on with the rest.
 */
final class Coverage {
  /** javac shows only 100 errors, and finding each one takes a pass over all the claims. */
  private static final int MOST_ERRORS = 100;

  private final Layout layout;
  private final Set<Site> suspects;
  private final CoverageErrors errors;
  private final List<Problem> problems = new ArrayList<>();

  /** The claims not yet found at fault, by offset. */
  private final List<Claim> standing = new ArrayList<>();

  /**
   * The bytes where each reported claim lies or should lie. They are not reported again as holes.
   */
  private final List<Span> accounted = new ArrayList<>();

  private final Set<Integer> offsetsOfEmptyClaims = new HashSet<>();
  private final DeclarationOrder declarations;
  private final StrayBitFields strays;

  private Coverage(Layout layout, Set<Site> suspects) {
    List<Claim> claims = Claim.allOf(layout);
    this.layout = layout;
    this.suspects = suspects;
    this.errors = new CoverageErrors(layout, claims);
    this.declarations = new DeclarationOrder(claims);
    this.strays = new StrayBitFields(layout);
    for (Claim claim : claims) {
      if (claim.span().size() < 1) {
        problems.add(errors.empty(claim));
        offsetsOfEmptyClaims.add(claim.span().offset());
      } else {
        standing.add(claim);
      }
    }
  }

  /**
   * Returns the layout's coverage problems.
   *
   * @param suspects slots whose size does not suit their type, and so are likely at fault
   * @param clashes bit fields that do not fit into their slot, and so may belong in a hole
   * @param holesExplained whether another error accounts for bytes that nothing claims
   */
  static List<Problem> check(
      Layout layout, Set<Site> suspects, List<BitFields.Clash> clashes, boolean holesExplained) {
    Coverage coverage = new Coverage(layout, suspects);
    coverage.checkOverlaps();
    int size = coverage.checkBounds();
    if (!layout.impliesGaps() && !holesExplained && coverage.problems.size() < MOST_ERRORS) {
      coverage.checkHoles(new ArrayList<>(clashes));
    }
    coverage.checkOverlays(size);
    return coverage.problems;
  }

  private void checkOverlaps() {
    int i = 0;
    while (i + 1 < standing.size() && problems.size() < MOST_ERRORS) {
      Claim first = standing.get(i);
      Claim second = standing.get(i + 1);
      if (first.span().overlaps(second.span())) {
        settle(first, second);
        i = Math.max(0, i - 1);
      } else {
        i++;
      }
    }
  }

  private void settle(Claim first, Claim second) {
    Optional<Span> firstHole = holeThatFits(first);
    Optional<Span> secondHole = holeThatFits(second);
    Claim culprit;
    if (firstHole.isPresent() && secondHole.isPresent()) {
      culprit = likelierMoved(first, firstHole.get(), second, secondHole.get());
    } else if (firstHole.isPresent() || secondHole.isPresent()) {
      culprit = firstHole.isPresent() ? first : second;
    } else {
      culprit = likelierTooLarge(first, second);
    }
    Optional<Span> hole = culprit.equals(first) ? firstHole : secondHole;
    List<Claim> overlapped = overlappedBy(culprit);
    Claim named = partThatReaches(overlapped.get(0), culprit);
    problems.add(
        errors.overlap(
            named,
            overlapped.stream().filter(other -> other.span().overlaps(named.span())).toList(),
            hole));
    setAside(culprit, hole);
  }

  /** Interlocking bit fields are one claim, of which only some may take the other's bytes. */
  private Claim partThatReaches(Claim other, Claim claim) {
    return SlotGroup.of(layout).stream()
        .filter(group -> Site.of(group.first()).equals(claim.site()))
        .flatMap(group -> group.slots().stream())
        .filter(slot -> slot.span().overlaps(other.span()))
        .findFirst()
        .map(Claim::of)
        .orElse(claim);
  }

  private Claim likelierMoved(Claim first, Span firstHole, Claim second, Span secondHole) {
    if (declarations.wasDeclaredAt(first, firstHole)) {
      return first;
    }
    boolean firstIsNearer = distance(first, firstHole) < distance(second, secondHole);
    return firstIsNearer && !declarations.wasDeclaredAt(second, secondHole) ? first : second;
  }

  private Claim likelierTooLarge(Claim first, Claim second) {
    if (isSuspect(first) != isSuspect(second)) {
      return isSuspect(first) ? first : second;
    }
    if (isStray(first) != isStray(second)) {
      return isStray(first) ? first : second;
    }
    // Naming bytes of a gap and leaving the gap as it was is the commonest slip of all.
    if (first.kind() == Claim.Kind.GAP) {
      return first;
    }
    if (first.span().offset() == second.span().offset() && second.kind() == Claim.Kind.GAP) {
      return second;
    }
    int byCollisions = Integer.compare(collisionsOf(first), collisionsOf(second));
    if (byCollisions != 0) {
      return byCollisions > 0 ? first : second;
    }
    if (first.span().offset() == second.span().offset()) {
      return declarations.later(first, second);
    }
    // What a refinement adds is at fault, never what it inherits.
    if (!layout.parents().isEmpty() && isOwn(first) != isOwn(second)) {
      return isOwn(first) ? first : second;
    }
    return second.span().end() < first.span().end() ? second : first;
  }

  /**
   * Reports claims outside the layout. Returns its declared size, or the end of its last claim if
   * that lies further.
   */
  private int checkBounds() {
    List<Claim> outside = new ArrayList<>();
    for (Claim claim :
        standing.stream()
            .filter(claim -> !isInside(claim.span(), layout.size()))
            .limit(MOST_ERRORS)
            .toList()) {
      Optional<Span> hole = holeThatFits(claim);
      if (hole.isPresent() || claim.span().offset() < 0) {
        problems.add(errors.outside(claim, hole));
        setAside(claim, hole);
      } else {
        outside.add(claim);
      }
    }
    if (outside.isEmpty()) {
      return layout.size();
    }
    Claim last = standing.get(standing.size() - 1);
    boolean tiles = errors.claimedBytes() == last.span().end();
    if (tiles && (outside.size() > 1 || last.kind() != Claim.Kind.SLOT)) {
      problems.add(errors.totalTooSmall(last));
    } else {
      outside.forEach(claim -> problems.add(errors.outside(claim, Optional.empty())));
    }
    return (int) Math.min(last.span().end(), Integer.MAX_VALUE);
  }

  private void checkHoles(List<BitFields.Clash> clashes) {
    Map<Long, Claim> byEnd = new HashMap<>();
    Map<Long, Claim> byOffset = new HashMap<>();
    for (Claim claim : standing) {
      byEnd.put(claim.span().end(), claim);
      byOffset.put((long) claim.span().offset(), claim);
    }
    for (Span hole : freeRuns(standing)) {
      Optional<Claim> before = Optional.ofNullable(byEnd.get((long) hole.offset()));
      Optional<Claim> after = Optional.ofNullable(byOffset.get(hole.end()));
      if (offsetsOfEmptyClaims.contains(hole.offset())) {
        continue;
      }
      Optional<BitFields.Clash> fitting =
          clashes.stream()
              .filter(clash -> clash.culprit().span().size() == hole.size())
              .findFirst();
      if (fitting.isPresent()) {
        clashes.remove(fitting.get());
        problems.add(movedOutOf(hole, fitting.get()));
      } else if (hole.end() == layout.size() && before.filter(this::isSuspect).isEmpty()) {
        problems.add(errors.totalTooLarge(hole, before));
      } else {
        problems.add(errors.hole(hole, before, after));
      }
    }
  }

  private Problem movedOutOf(Span hole, BitFields.Clash clash) {
    Claim culprit = Claim.of(clash.culprit());
    List<Claim> overlapped = clash.others().stream().map(Claim::of).toList();
    return overlapped.size() == 1 && declarations.wasDeclaredAt(overlapped.get(0), hole)
        ? errors.overlap(overlapped.get(0), List.of(culprit), Optional.of(hole))
        : errors.overlap(culprit, overlapped, Optional.of(hole));
  }

  private void checkOverlays(int size) {
    List<Claim> pastEnd = new ArrayList<>();
    for (Claim overlay : layout.slots().stream().filter(Slot::overlay).map(Claim::of).toList()) {
      if (overlay.span().size() < 1) {
        problems.add(errors.empty(overlay));
      } else if (overlay.span().offset() < 0) {
        problems.add(errors.outside(overlay, Optional.empty()));
      } else if (overlay.span().end() > size) {
        pastEnd.add(overlay);
      }
    }
    // If several overlays end at one offset past a partial layout's end, blame the layout's size.
    boolean agree = pastEnd.stream().map(claim -> claim.span().end()).distinct().count() == 1;
    if (layout.partial() && layout.parents().isEmpty() && pastEnd.size() > 1 && agree) {
      problems.add(errors.totalTooSmall(pastEnd.get(0)));
    } else {
      pastEnd.forEach(overlay -> problems.add(errors.outside(overlay, Optional.empty())));
    }
  }

  /** Returns the hole that a claim would fill exactly, which shows that its offset is wrong. */
  private Optional<Span> holeThatFits(Claim claim) {
    if (layout.impliesGaps()) {
      return Optional.empty();
    }
    List<Claim> others = standing.stream().filter(other -> !other.equals(claim)).toList();
    return freeRuns(others).stream()
        .filter(free -> free.size() == claim.span().size())
        .min(Comparator.comparingLong(free -> distance(claim, free)));
  }

  private static long distance(Claim claim, Span hole) {
    return Math.abs((long) hole.offset() - claim.span().offset());
  }

  private List<Span> freeRuns(List<Claim> claims) {
    return layout
        .span()
        .without(Stream.concat(claims.stream().map(Claim::span), accounted.stream()).toList());
  }

  private List<Claim> overlappedBy(Claim claim) {
    return standing.stream()
        .filter(other -> !other.equals(claim) && other.span().overlaps(claim.span()))
        .toList();
  }

  /** Counts the claims that a claim runs into, and the layout's bounds as one more. */
  private int collisionsOf(Claim claim) {
    return overlappedBy(claim).size() + (isInside(claim.span(), layout.size()) ? 0 : 1);
  }

  private boolean isStray(Claim claim) {
    return strays.isStray(claim, overlappedBy(claim));
  }

  private void setAside(Claim culprit, Optional<Span> hole) {
    standing.remove(culprit);
    accounted.add(hole.orElse(culprit.span()));
  }

  private boolean isSuspect(Claim claim) {
    return suspects.contains(claim.site());
  }

  private boolean isOwn(Claim claim) {
    return claim.position().owner().equals(layout.name());
  }

  private static boolean isInside(Span span, int size) {
    return span.offset() >= 0 && span.end() <= size;
  }
}
