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
        "The size of %s at offset %s is %s."
            .formatted(claim.name(), claim.span().offset(), claim.span().size()),
        "Give a size of " + least + " or more.");
  }

  /**
   * Blames a claim that overlaps others. If it would exactly fill a {@code hole}, advises moving it
   * there.
   */
  Problem overlap(Claim culprit, List<Claim> overlapped, Optional<Span> hole) {
    Claim other = overlapped.get(0);
    Span span = culprit.span();
    boolean runsInto = span.offset() < other.span().offset();
    String fault = collision(culprit, overlapped);
    Site site = culprit.site();
    if (isBitField(culprit)) {
      String advice = bitFields.forOverlap(culprit, overlapped);
      return problem(ErrorCode.OVERLAP, site, fault + unowned(hole), advice);
    }
    if (hole.isPresent()) {
      return problem(
          ErrorCode.OVERLAP, site, fault + leaves(hole.get()), move(culprit, hole.get()));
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
      boolean isSlot = culprit.kind() == Claim.Kind.SLOT;
      long room = (long) other.span().offset() - span.offset();
      remedy =
          (isSlot && runsInto
                  ? "Shrink " + culprit.name() + " to size = " + room
                  : "Move " + culprit.name())
              + (isSlot && other.kind() == Claim.Kind.SLOT
                  ? ", or mark one of the two @Overlay."
                  : ", or correct " + other.name() + ".");
    }
    return problem(ErrorCode.OVERLAP, culprit.site(), fault + ".", remedy);
  }

  private static String collision(Claim culprit, List<Claim> overlapped) {
    Span span = culprit.span();
    Span other = overlapped.get(0).span();
    boolean runsInto = span.offset() < other.offset() && span.end() <= other.end();
    String verb =
        runsInto ? " runs " + Phrases.bytes(span.end() - other.offset()) + " into " : " overlaps ";
    String more = overlapped.size() > 1 ? " and " + (overlapped.size() - 1) + " more" : "";
    return culprit.opening() + verb + overlapped.get(0) + more;
  }

  Problem outside(Claim claim, Optional<Span> hole) {
    Span span = claim.span();
    boolean early = span.offset() < 0;
    String past = " ends " + Phrases.bytes(span.end() - layout.size()) + " past the end";
    String fault = claim.opening() + (early ? " starts before the layout does" : past);
    ErrorCode code = early ? ErrorCode.SPAN : ErrorCode.PAST_END;
    boolean canGrow = !early && span.end() <= Limits.BYTES && layout.parents().isEmpty();
    String growing = "give @Layout size = " + span.end() + ".";
    if (isBitField(claim)) {
      String advice = bitFields.forOutside(claim) + (canGrow ? " Or " + growing : "");
      return problem(code, claim.site(), fault + unowned(hole), advice);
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
        "The declared size is %s too small for %s, which comes last."
            .formatted(Phrases.bytes(last.span().end() - layout.size()), last),
        "Give @Layout size = %s%s"
            .formatted(last.span().end(), isBitField(last) ? "." : ", or shrink what has grown."));
  }

  Problem totalTooLarge(Span hole, Optional<Claim> last) {
    String after = last.map(claim -> ", after " + claim).orElse("");
    String remedy = last.isPresent() ? "Give @Layout size = " + hole.offset() : "Add slots";
    return problem(
        ErrorCode.TOTAL,
        Site.of(layout),
        "Nothing owns the last " + Phrases.bytes(hole.size()) + " (" + hole + ")" + after + ".",
        remedy + ", or declare " + Phrases.gap(hole) + ".");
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
                .map(claim -> grow(claim, hole))
                .orElse("Add a slot")
            + ", or declare %s.".formatted(Phrases.gap(hole)));
  }

  private static String grow(Claim claim, Span hole) {
    return "Grow " + claim.name() + " to size = " + (hole.end() - claim.span().offset());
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
    int more = spans.size() - MOST_GAPS_SHOWN;
    return spans.stream().limit(MOST_GAPS_SHOWN).map(Phrases::gap).collect(Collectors.joining(" "))
        + (more > 0 ? " and " + more + " more" : "");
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
