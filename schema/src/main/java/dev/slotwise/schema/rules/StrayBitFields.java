package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.util.List;
import java.util.Map;

/** Evidence of which claim was mistyped: a bit field that just misses the slot it could share. */
final class StrayBitFields {
  private final Layout layout;
  private final Map<Span, List<Slot>> sharers;

  StrayBitFields(Layout layout) {
    this.layout = layout;
    this.sharers = BitFields.sharers(layout.slots());
  }

  /**
   * Returns whether this claim is a bit field that would share another's slot if its offset or its
   * size were corrected. It is not, if it shares its own slot already, or if moving it would leave
   * a hole.
   */
  boolean isStray(Claim claim, List<Claim> overlapped) {
    List<Slot> own = sharers.getOrDefault(claim.span(), List.of());
    if (own.size() != 1
        || !Site.of(own.get(0)).equals(claim.site())
        || isNeeded(claim, overlapped)) {
      return false;
    }
    Slot stray = own.get(0);
    return sharers.values().stream()
        .filter(group -> justMisses(stray.span(), group.get(0).span()))
        .anyMatch(group -> group.stream().allMatch(slot -> BitFields.sharedBits(stray, slot) == 0));
  }

  private boolean isNeeded(Claim claim, List<Claim> overlapped) {
    return !layout.impliesGaps()
        && claim.span().without(overlapped.stream().map(Claim::span).toList()).stream()
            .anyMatch(layout.span()::overlaps);
  }

  private static boolean justMisses(Span span, Span host) {
    boolean oneNumberDiffers = (span.offset() == host.offset()) != (span.size() == host.size());
    return oneNumberDiffers && span.offset() <= host.end() && host.offset() <= span.end();
  }
}
