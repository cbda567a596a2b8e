package dev.slotwise.schema.rules;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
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

  /** For each bit field, all that share its slot, itself included. */
  private final Map<Site, List<Slot>> groups = new HashMap<>();

  BitFieldAdvice(Layout layout) {
    this.layout = layout;
    for (List<Slot> group : BitFields.sharers(layout.slots()).values()) {
      group.forEach(field -> groups.put(Site.of(field), group));
    }
    layout.slots().stream()
        .filter(slot -> slot.overlay() && slot.mask().isPresent())
        .forEach(overlay -> groups.put(Site.of(overlay), List.of(overlay)));
  }

  /** Returns the bit fields behind a claim, which are none for any other kind of claim. */
  List<Slot> fieldsOf(Claim claim) {
    return groups.getOrDefault(claim.site(), List.of());
  }

  /** Returns the way out for bit fields whose slot overlaps other claims. */
  String forOverlap(Claim culprit, List<Claim> overlapped) {
    Claim first = overlapped.get(0);
    String otherwise =
        first.kind() == Claim.Kind.SLOT
            ? "mark one of the two @Overlay"
            : "correct " + first.name();
    return overlapped.stream()
        .flatMap(other -> joining(culprit, other).stream())
        .findFirst()
        .or(() -> shrinking(culprit, overlapped))
        .or(() -> merging(culprit, overlapped))
        .orElse(toCheck(culprit) + " If they are right, " + otherwise + ".");
  }

  /** Returns the way out for bit fields whose slot reaches outside the layout. */
  String forOutside(Claim claim) {
    return shrinking(claim, List.of()).orElseGet(() -> toCheck(claim));
  }

  /**
   * Returns the way out for a bit field that states another byte order than {@code sharer}, which
   * has the same slot.
   */
  String forOrders(Slot field, Slot sharer) {
    return sharing(List.of(field, sharer), sharer.span(), sharer.order())
        .or(() -> sharing(List.of(field, sharer), field.span(), field.order()))
        .map(declarations -> "To read the same bits in one order, declare " + declarations)
        .orElse(
            "Check both orders against the format. If they are right, mark one of the two @Overlay.");
  }

  private Optional<String> joining(Claim culprit, Claim target) {
    return fieldsOf(target).stream()
        .findFirst()
        .flatMap(first -> sharing(fieldsOf(List.of(culprit, target)), target.span(), first.order()))
        .map(declarations -> "To share the slot of " + target.name() + ", declare " + declarations);
  }

  private Optional<String> shrinking(Claim claim, List<Claim> overlapped) {
    List<Slot> fields = fieldsOf(claim);
    int start = Math.max(0, claim.span().offset());
    long end = Math.max(start, Math.min(layout.size(), claim.span().end()));
    Span inside = new Span(start, (int) (end - start));
    return inside.without(overlapped.stream().map(Claim::span).toList()).stream()
        .flatMap(span -> sharing(fields, span, fields.get(0).order()).stream())
        .findFirst()
        .map(declarations -> "To read the same bits from fewer bytes, declare " + declarations);
  }

  private Optional<String> merging(Claim culprit, List<Claim> overlapped) {
    List<Claim> claims = Stream.concat(Stream.of(culprit), overlapped.stream()).toList();
    int start = claims.stream().mapToInt(claim -> claim.span().offset()).min().orElseThrow();
    long end = claims.stream().mapToLong(claim -> claim.span().end()).max().orElseThrow();
    if (end - start > Long.BYTES || claims.stream().anyMatch(claim -> fieldsOf(claim).isEmpty())) {
      return Optional.empty();
    }
    List<Slot> fields = fieldsOf(claims);
    return fields.stream()
        .map(Slot::order)
        .distinct()
        .flatMap(order -> sharing(fields, new Span(start, (int) (end - start)), order).stream())
        .findFirst()
        .map(declarations -> "To share one slot, declare " + declarations);
  }

  private List<Slot> fieldsOf(List<Claim> claims) {
    return claims.stream().flatMap(claim -> fieldsOf(claim).stream()).distinct().toList();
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
