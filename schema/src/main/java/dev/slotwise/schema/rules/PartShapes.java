package dev.slotwise.schema.rules;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The elements of a {@code @Part} go together, and say enough for what it holds. */
record PartShapes(Slot slot, Part part) {

  static Optional<Problem> check(Slot slot) {
    PartShapes shapes = new PartShapes(slot, slot.part());
    return shapes
        .start()
        .or(shapes::ending)
        .or(shapes::passing)
        .or(shapes::packing)
        .or(shapes::length);
  }

  private Optional<Problem> start() {
    if (part.after().isPresent() && !part.isInTail()) {
      return problem(
          " has both after and " + (part.at().isPresent() ? "at." : "in."),
          "Remove one. To follow a part that is not in the tail, write at = \"end(name)\".");
    }
    return slot.overlay() && part.isInTail()
        ? problem(
            " is in the tail, whose bytes it owns, but is marked @Overlay.",
            "Say where it lies with at or in, or remove @Overlay.")
        : Optional.empty();
  }

  private Optional<Problem> ending() {
    List<String> endings =
        stated(
            Map.of(
                "count",
                part.count().isPresent(),
                "until",
                part.until().isPresent(),
                "before",
                !part.before().isEmpty()));
    List<String> ofLists =
        stated(
            Map.of(
                "count",
                part.count().isPresent(),
                "until",
                part.until().isPresent(),
                "each",
                part.each().isPresent()));
    if (!part.isList() && !ofLists.isEmpty()) {
      return problem(
          " has " + ofLists.get(0) + ", but returns no List.",
          "Return a List, or give its length as size.");
    }
    if (endings.size() > 1) {
      return problem(
          " ends in two ways: by " + endings.get(0) + " and by " + endings.get(1) + ".",
          "Keep one. To bound a list as well, give it a size.");
    }
    if (part.before().size() > Limits.MAGIC_BYTES
        || part.before().stream().anyMatch(value -> value >>> Byte.SIZE != 0)) {
      return problem(
          part.before().size() > Limits.MAGIC_BYTES
              ? " has " + part.before().size() + " bytes in its before."
              : " has a number in its before that is no byte.",
          "Give at most "
              + Limits.MAGIC_BYTES
              + ", each as 0 to 255, in file order, with no cast.");
    }
    if (part.before().isEmpty() || part.isList()) {
      return Optional.empty();
    }
    if (slot.kind() != Kind.TEXT && slot.kind() != Kind.BYTES) {
      return problem(" has before, but is no list, bytes or text.", "Remove before.");
    }
    return part.size().isPresent()
        ? problem(
            " ends in two ways: by size and by before.",
            "Keep one. To search within so many bytes, make those a part, and name it with in.")
        : Optional.empty();
  }

  private Optional<Problem> passing() {
    List<String> ofLayouts = stated(Map.of("with", !part.with().isEmpty(), "file", part.isFile()));
    return slot.kind() != Kind.LAYOUT && !ofLayouts.isEmpty()
        ? problem(
            " has " + ofLayouts.get(0) + ", but holds no layout.",
            "Remove " + ofLayouts.get(0) + ".")
        : Optional.empty();
  }

  private Optional<Problem> packing() {
    boolean isPlainList =
        part.isList() && part.each().isEmpty() && part.until().isEmpty() && part.before().isEmpty();
    if (slot.isPacked() && (!isPlainList || slot.mask().isPresent())) {
      return Optional.of(
          Problem.at(
              slot,
              Annotation.PACKED,
              ErrorCode.PACKED,
              slot.name()
                  + " is packed, but "
                  + (part.isList() ? "has each, until, before or @Bits too." : "returns no List."),
              "Use @Packed on a List that has a count or fills its room, and @Bits for a single value."));
    }
    return ArrayShapes.checkPackedBits(slot);
  }

  private Optional<Problem> length() {
    String element = part.isList() ? "each" : "size";
    boolean isStated = (part.isList() ? part.each() : part.size()).isPresent();
    if (slot.isPacked()) {
      return Optional.empty();
    }
    return switch (slot.kind()) {
      case INTEGER, FLOAT, BOOLEAN, ENUM, SCALED, TIME, DOS_TIME, FLAGS, UUID ->
          slot.span().size() > 0
              ? Optional.empty()
              : problem(
                  " holds "
                      + (part.isList() ? "numbers" : "a number")
                      + ", but its "
                      + element
                      + " is "
                      + (isStated ? "no plain number above 0." : "missing."),
                  "Give the bytes of one, as in "
                      + element
                      + " = \"4\". For several widths, declare a part with a @When for each.");
      case TEXT ->
          isStated || (!part.isList() && !part.before().isEmpty()) || endsItself()
              ? Optional.empty()
              : problem(
                  " holds text that nothing ends.",
                  "Give it "
                      + element
                      + ", or let it end with a NUL or with the end of its alphabet.");
      case BYTES ->
          isStated || !part.isList()
              ? Optional.empty()
              : problem(
                  " is a list of raw bytes, which have no length of their own.",
                  "Give the bytes of one element with each.");
      case LAYOUT -> room(element);
    };
  }

  private boolean endsItself() {
    TextType text = slot.text();
    // A charset that does not exist has no padding to ask for, and is another rule's to report.
    return text.pad() != Pad.SPACE
        && text.table().map(table -> table.end().isPresent()).orElse(true);
  }

  private Optional<Problem> room(String element) {
    Layout held = slot.layout();
    int room = part.constantSize().orElse(held.size());
    return room >= held.size() || ValueFit.declaresTheWrongSize(held, room)
        ? Optional.empty()
        : Optional.of(
            Problem.at(
                slot,
                Annotation.PART,
                ErrorCode.NESTED_SIZE,
                "%s has %s = %s, but the head of %s takes %s."
                    .formatted(
                        slot.name(),
                        element,
                        room,
                        held.name().localName(),
                        Phrases.bytes(held.size())),
                "Remove " + element + ", or correct " + held.name().localName() + "."));
  }

  /** Returns the names of the elements that are there, in the order of the alphabet. */
  private static List<String> stated(Map<String, Boolean> elements) {
    return elements.entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  private Optional<Problem> problem(String fault, String remedy) {
    return Optional.of(
        Problem.at(slot, Annotation.PART, ErrorCode.PART, slot.name() + fault, remedy));
  }
}
