package dev.slotwise.cli.naming;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.guess.Candidate;
import dev.slotwise.inspect.guess.Candidates;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The slots that a selection could become.
 *
 * @param overlay whether something owns any of its bits already
 * @param note what the user should know about that, or empty
 */
record Proposal(
    Target target, long records, boolean overlay, String note, List<Candidate> candidates) {
  private static final int ALL_BITS = 0xFF;

  static Proposal of(Document document, Selection selection) {
    List<Integer> masks = selection.bits();
    if (!masks.isEmpty()
        && (masks.size() != selection.size()
            || masks.stream().anyMatch(mask -> mask < 0 || mask > ALL_BITS))) {
      throw new BadInputException("Give one mask from 0 to 255 for each selected byte.");
    }
    if (masks.stream().allMatch(mask -> mask == ALL_BITS)) {
      return of(document, selection.offset(), selection.size(), List.of(), selection.shape());
    }
    if (masks.stream().allMatch(mask -> mask == 0)) {
      throw new BadInputException("Select one or more bits.");
    }
    int from = 0;
    int to = masks.size();
    // The elements of an array keep their size, but a single field needs only the bytes that it
    // touches.
    while (selection.shape().isBlank() && masks.get(from) == 0) {
      from++;
    }
    while (selection.shape().isBlank() && masks.get(to - 1) == 0) {
      to--;
    }
    return of(
        document, selection.offset() + from, to - from, masks.subList(from, to), selection.shape());
  }

  /** Finds the place for a suggestion, which brings its own reading. */
  static Proposal of(Document document, Suggestion suggestion) {
    Slot slot = suggestion.slot();
    Span span = slot.span();
    Target target =
        suggestion
            .holder()
            .map(holder -> Target.in(holder, document, suggestion.offset(), span.size()))
            .orElseGet(() -> Target.of(document, suggestion.offset(), span.size()));
    List<Integer> masks =
        IntStream.range(0, slot.isBitField() ? span.size() : 0)
            .mapToObj(at -> target.layout().maskOfByte(slot, span.offset() + at))
            .toList();
    List<String> owners = ownersOf(target, masks);
    return new Proposal(target, 1, !owners.isEmpty(), overlayNote(owners, masks), List.of());
  }

  private static Proposal of(
      Document document, long offset, long size, List<Integer> masks, String typedShape) {
    Target target = Target.of(document, offset, size);
    List<Integer> shape = Dimensions.parse(typedShape, target.span().size());
    Candidates all = Samples.around(target, document);
    List<Candidate> candidates = masks.isEmpty() ? all.ofBytes(shape) : ofBits(all, masks, shape);
    List<String> owners = ownersOf(target, masks);
    boolean hasFreeBits =
        masks.isEmpty()
            && SlotGroup.of(target.layout()).stream()
                .anyMatch(
                    group ->
                        group.span().overlaps(target.span())
                            && group.unnamedBits(target.layout()).isPresent());
    return new Proposal(
        target,
        all.records(),
        !owners.isEmpty(),
        overlayNote(owners, masks)
            + (hasFreeBits
                ? " Some bits are still free: select those alone for a bit field of their own."
                : ""),
        candidates);
  }

  private static String overlayNote(List<String> owners, List<Integer> masks) {
    return owners.isEmpty()
        ? ""
        : "%s belong to %s already, so the new slot is an @Overlay: a second reading of them."
            .formatted(
                masks.isEmpty() ? "Bytes here" : "Bits here",
                String.join(", ", owners.subList(0, Math.min(3, owners.size())))
                    + (owners.size() > 3 ? " and more" : ""));
  }

  private static List<Candidate> ofBits(Candidates all, List<Integer> masks, List<Integer> shape) {
    int size = masks.size() / shape.stream().reduce(1, (one, other) -> one * other);
    if (size > Long.BYTES) {
      throw new BadInputException("A bit field lies within 8 bytes. Select fewer bits.");
    }
    if (!masks.subList(size, masks.size()).equals(masks.subList(0, masks.size() - size))) {
      throw new BadInputException("Select the same bits in every element of the array.");
    }
    List<Candidate> found = all.ofBits(masks.subList(0, size), shape);
    if (found.isEmpty()) {
      throw new BadInputException(
          "These bits are not one run in either byte order. Name each run by itself.");
    }
    return found;
  }

  private static List<String> ownersOf(Target target, List<Integer> masks) {
    Layout layout = target.layout();
    Span span = target.span();
    Stream<String> slots =
        layout.slots().stream()
            .filter(slot -> !slot.overlay() && slot.span().overlaps(span))
            .filter(
                slot ->
                    masks.isEmpty()
                        || !slot.isBitField()
                        || IntStream.range(0, masks.size())
                            .anyMatch(
                                at ->
                                    (layout.maskOfByte(slot, span.offset() + at) & masks.get(at))
                                        != 0))
            .map(Slot::name);
    Stream<String> magic =
        layout.magic().stream()
            .filter(fixed -> fixed.span().overlaps(span))
            .map(fixed -> "the magic");
    return Stream.concat(slots, magic).distinct().toList();
  }

  Candidate chosen(String key) {
    return candidates.stream()
        .filter(candidate -> candidate.key().equals(key))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    Escapes.quoted(key)
                        + " is no reading of these bytes as they are now. Choose one again."));
  }
}
