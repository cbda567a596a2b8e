package dev.slotwise.schema.rules;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Advice for a bit field that does not fit. Merely moving or resizing it would compile, but would
 * read other bits. So each piece of advice gives a new slot together with the mask that reads the
 * same bits there.
 */
final class BitFieldAdvice {
  private final Layout layout;

  /** For each slot, all that share its bytes, itself included. */
  private final Map<Site, List<Slot>> groups = new HashMap<>();

  BitFieldAdvice(Layout layout) {
    this.layout = layout;
    for (SlotGroup group : SlotGroup.of(layout)) {
      group.slots().forEach(slot -> groups.put(Site.of(slot), group.slots()));
    }
    layout.slots().stream()
        .filter(slot -> slot.overlay() && slot.mask().isPresent())
        .forEach(overlay -> groups.put(Site.of(overlay), List.of(overlay)));
  }

  /** Returns the bit fields behind a claim, which are none for any other kind of claim. */
  List<Slot> fieldsOf(Claim claim) {
    return slotsOf(claim).stream().filter(slot -> slot.mask().isPresent()).toList();
  }

  private List<Slot> slotsOf(Claim claim) {
    return groups.getOrDefault(claim.site(), List.of());
  }

  /** Returns the way out for bit fields whose slot overlaps other claims. */
  String forOverlap(Claim culprit, List<Claim> overlapped) {
    Claim first = overlapped.get(0);
    String otherwise =
        first.kind() == Claim.Kind.SLOT
            ? "mark one of the two @Overlay"
            : "correct " + first.name();
    Optional<String> sharedBits =
        slotsOf(culprit).stream()
            .flatMap(
                own ->
                    slotsOf(first).stream()
                        .flatMap(other -> BitFields.sharing(layout, other, own).stream()))
            .findFirst();
    if (sharedBits.isEmpty()
        && overlapped.size() == 1
        && first.kind() == Claim.Kind.SLOT
        && (culprit.span().offset() < 0 || culprit.span().end() > layout.size())) {
      return "They share no bit, but %s reaches outside the layout. %s"
          .formatted(culprit.name(), forOutside(culprit));
    }
    return sharedBits
        .map(
            sentence ->
                sentence + " Check both against the format. If they are right, " + otherwise + ".")
        .or(() -> shrinking(culprit, overlapped))
        .orElse(toCheck(culprit) + " If they are right, " + otherwise + ".");
  }

  /** Returns the way out for bit fields whose slot reaches outside the layout. */
  String forOutside(Claim claim) {
    return shrinking(claim, List.of()).orElseGet(() -> toCheck(claim));
  }

  private Optional<String> shrinking(Claim claim, List<Claim> overlapped) {
    List<Slot> fields = fieldsOf(claim);
    if (fields.size() < slotsOf(claim).size()) {
      return Optional.empty();
    }
    int start = Math.max(0, claim.span().offset());
    long end = Math.max(start, Math.min(layout.size(), claim.span().end()));
    Span inside = new Span(start, (int) (end - start));
    return inside.without(overlapped.stream().map(Claim::span).toList()).stream()
        .flatMap(span -> sharing(fields, span, fields.get(0).order()).stream())
        .findFirst()
        .map(declarations -> "To read the same bits from fewer bytes, declare " + declarations);
  }

  /** Returns the declarations that must change for fields to share a slot, if they can share it. */
  private Optional<String> sharing(List<Slot> fields, Span span, Optional<Endian> order) {
    if (span.offset() < 0 || span.end() > layout.size()) {
      return Optional.empty();
    }
    long taken = 0;
    Stream.Builder<Spelling> changed = Stream.builder();
    for (Slot field : fields) {
      Optional<Spelling> spelling = Spelling.of(field, span, order, layout.order());
      if (spelling.isEmpty() || (taken & spelling.get().mask()) != 0) {
        return Optional.empty();
      }
      taken |= spelling.get().mask();
      if (!field.span().equals(span) || !field.order().equals(order)) {
        changed.add(spelling.get());
      }
    }
    String declarations =
        changed.build().map(Spelling::toString).collect(Collectors.joining(", and "));
    return declarations.isEmpty() ? Optional.empty() : Optional.of(declarations + ".");
  }

  private static String toCheck(Claim claim) {
    return "Check the offset, size and mask of " + claim.name() + " against the format.";
  }
}
