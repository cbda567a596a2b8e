package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.Map;
import java.util.Objects;

/**
 * What surrounds a layout in a document. Offsets count from the start of the document's bytes.
 *
 * @param depth how many parts lie on the way to it
 * @param numbers its givens, by name, with a boolean as 1 or 0 and an enum as its code
 * @param views its givens that are layouts
 */
record Frame(
    long fileStart,
    long fileEnd,
    long roomEnd,
    int depth,
    Map<String, Long> numbers,
    Map<String, LayoutNode> views) {
  static Frame ofFile(long start, long end) {
    return new Frame(start, end, end, 0, Map.of(), Map.of());
  }

  long numberOf(Slot given) {
    return Objects.requireNonNull(numbers.get(given.name()));
  }

  LayoutNode viewOf(Slot given) {
    return Objects.requireNonNull(views.get(given.name()));
  }

  long fileSize() {
    return fileEnd - fileStart;
  }

  /** Returns words for a part that needs more than is left before {@code end}. */
  String shortfall(long needed, long offset, long end) {
    return "takes %s at offset %s, but %s only %s left"
        .formatted(
            Phrases.bytes(needed),
            offset,
            end == fileEnd ? "the file has" : "its room has",
            end - offset);
  }
}
