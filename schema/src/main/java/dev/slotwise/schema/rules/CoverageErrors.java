package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The wording of coverage errors. Each gives the layout's declared and actual totals. */
final class CoverageErrors {
  private static final int MOST_GAPS_SHOWN = 4;

  private final Layout layout;
  private final long claimedBytes;
  private final BitFieldAdvice bitFields;

  CoverageErrors(Layout layout, List<Claim> claims) {
    this.layout = layout;
    this.bitFields = new BitFieldAdvice(layout);
    this.claimedBytes = claims.stream().mapToLong(claim -> Math.max(0, claim.span().size())).sum();
  }

  long claimedBytes() {
    return claimedBytes;
  }

  Problem empty(Claim claim) {
    int least =
        bitFields.fieldsOf(claim).stream()
            .mapToInt(field -> BitFields.bytesToHold(field.mask().orElseThrow()))
            .max()
            .orElse(1);
    return problem(
        ErrorCode.SPAN,
        claim.site(),
        "The size of "
            + claim.name()
            + " at offset "
            + claim.span().offset()
            + " is "
            + claim.span().size()
            + ".",
        "Give a size of " + least + " or more.");
  }

  /**
   * Blames a claim that overlaps its overlapped, and that belongs at {@code hole} if there is one.
   */
  Problem overlap(Claim culprit, List<Claim> overlapped, Optional<Span> hole) {
    Claim other = overlapped.get(0);
    Span span = culprit.span();
    boolean runsInto = span.offset() < other.span().offset();
    String fault = collision(culprit, overlapped);
    if (isBitField(culprit)) {
      return problem(
          ErrorCode.OVERLAP,
          culprit.site(),
          fault + unowned(hole),
          bitFields.forOverlap(culprit, overlapped));
    }
    if (hole.isPresent()) {
      return problem(
          ErrorCode.OVERLAP, culprit.site(), fault + leaves(hole.get()), move(culprit, hole.get()));
    }
    String remedy;
    if (culprit.kind() == Claim.Kind.GAP) {
      List<Span> left = span.without(overlapped.stream().map(Claim::span).toList());
      remedy = left.isEmpty() ? "Remove the gap." : "Replace the gap with " + gaps(left) + ".";
    } else if (culprit.kind() == Claim.Kind.MAGIC
        && other.kind() == Claim.Kind.MAGIC
        && span.equals(other.span())
        && !culprit.position().owner().equals(other.position().owner())) {
      remedy = "Remove one of the two: magic is inherited, and cannot be replaced.";
    } else {
      boolean twoSlots = culprit.kind() == Claim.Kind.SLOT && other.kind() == Claim.Kind.SLOT;
      remedy =
          (runsInto && culprit.kind() == Claim.Kind.SLOT
                  ? "Shrink "
                      + culprit.name()
                      + " to size = "
                      + ((long) other.span().offset() - span.offset())
                  : "Move " + culprit.name())
              + (twoSlots
                  ? ", or mark one of the two @Overlay."
                  : ", or correct " + other.name() + ".");
    }
    return problem(ErrorCode.OVERLAP, culprit.site(), fault + ".", remedy);
  }

  private static String collision(Claim culprit, List<Claim> overlapped) {
    Span span = culprit.span();
    Span other = overlapped.get(0).span();
    return culprit.opening()
        + (span.offset() < other.offset() && span.end() <= other.end()
            ? " runs " + Phrases.bytes(span.end() - other.offset()) + " into "
            : " overlaps ")
        + overlapped.get(0)
        + (overlapped.size() > 1 ? " and " + (overlapped.size() - 1) + " more" : "");
  }

  Problem outside(Claim claim, Optional<Span> hole) {
    Span span = claim.span();
    boolean early = span.offset() < 0;
    String fault =
        claim.opening()
            + (early
                ? " starts before the layout does"
                : " ends " + Phrases.bytes(span.end() - layout.size()) + " past the end");
    ErrorCode code = early ? ErrorCode.SPAN : ErrorCode.PAST_END;
    boolean canGrow = !early && span.end() <= Limits.BYTES && layout.parents().isEmpty();
    String growing = "give @Layout size = " + span.end() + ".";
    if (isBitField(claim)) {
      return problem(
          code,
          claim.site(),
          fault + unowned(hole),
          bitFields.forOutside(claim) + (canGrow ? " Or " + growing : ""));
    }
    String remedy =
        early
            ? "Give an offset of 0 or more."
            : "Move or shrink " + claim.name() + (canGrow ? ", or " + growing : ".");
    return problem(
        code,
        claim.site(),
        fault + hole.map(CoverageErrors::leaves).orElse("."),
        hole.map(free -> move(claim, free)).orElse(remedy));
  }

  Problem totalTooSmall(Claim last) {
    return problem(
        ErrorCode.TOTAL,
        Site.of(layout),
        "The declared size is "
            + Phrases.bytes(last.span().end() - layout.size())
            + " too small for "
            + last
            + ", which comes last.",
        "Give @Layout size = "
            + last.span().end()
            + (isBitField(last) ? "." : ", or shrink what has grown."));
  }

  Problem totalTooLarge(Span hole, Optional<Claim> last) {
    return problem(
        ErrorCode.TOTAL,
        Site.of(layout),
        "Nothing owns the last "
            + Phrases.bytes(hole.size())
            + " ("
            + hole
            + ")"
            + last.map(claim -> ", after " + claim).orElse("")
            + ".",
        last.map(claim -> "Give @Layout size = " + hole.offset() + ", or declare ")
                .orElse("Add slots, or declare ")
            + Phrases.gap(hole)
            + ".");
  }

  Problem hole(Span hole, Optional<Claim> before, Optional<Claim> after) {
    String place =
        Stream.concat(
                before.map(claim -> " after " + claim).stream(),
                after.map(claim -> " before " + claim).stream())
            .collect(Collectors.joining(" and"));
    return problem(
        ErrorCode.HOLE,
        before.or(() -> after).map(Claim::site).orElse(Site.of(layout)),
        "Nothing owns the " + Phrases.bytes(hole.size()) + " (" + hole + ")" + place + ".",
        before
                .filter(claim -> claim.kind() != Claim.Kind.MAGIC && !isBitField(claim))
                .map(
                    claim ->
                        "Grow "
                            + claim.name()
                            + " to size = "
                            + (hole.end() - claim.span().offset())
                            + ", or declare ")
                .orElse("Add a slot, or declare ")
            + Phrases.gap(hole)
            + ".");
  }

  private boolean isBitField(Claim claim) {
    return !bitFields.fieldsOf(claim).isEmpty();
  }

  /** Names a hole without proposing it: a bit field that went there would read other bits. */
  private static String unowned(Optional<Span> hole) {
    return hole.map(span -> ", and nothing owns " + span + ".").orElse(".");
  }

  private static String leaves(Span hole) {
    return ", and leaves a hole: it would fit exactly at " + hole + ".";
  }

  private static String move(Claim claim, Span hole) {
    return "Move " + claim.name() + " to offset = " + hole.offset() + ".";
  }

  private static String gaps(List<Span> spans) {
    return spans.stream().limit(MOST_GAPS_SHOWN).map(Phrases::gap).collect(Collectors.joining(" "))
        + (spans.size() > MOST_GAPS_SHOWN
            ? " and " + (spans.size() - MOST_GAPS_SHOWN) + " more"
            : "");
  }

  private Problem problem(ErrorCode code, Site site, String fault, String remedy) {
    String declared = layout.name().localName() + " declares " + Phrases.bytes(layout.size());
    String totals =
        layout.impliesGaps()
            ? declared + ". "
            : declared + "; its slots add up to " + claimedBytes + ". ";
    return new Problem(code, site, fault, totals + remedy);
  }
}
