package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.find.LayoutFinder;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.find.Place;
import dev.slotwise.inspect.find.Places;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the values that the user knows, and makes a slot of each that has a likely place in a gap.
 */
final class KnownSlots {
  private final List<Document> documents;
  private final Drafting drafting;
  private final Map<QualifiedName, List<Guess>> found = new HashMap<>();

  KnownSlots(List<Document> documents, Drafting drafting) {
    this.documents = documents;
    this.drafting = drafting;
  }

  /** Returns the guesses for each layout. What has become of a value that got none is remarked. */
  Map<QualifiedName, List<Guess>> of(List<Known> values) {
    values.forEach(this::find);
    return found;
  }

  private void find(Known known) {
    List<Integer> given =
        IntStream.range(0, documents.size())
            .filter(row -> known.values().get(row).isPresent())
            .boxed()
            .toList();
    if (given.isEmpty()) {
      drafting.remark(known.name() + " has no value for any sample.");
      return;
    }
    Places places =
        LayoutFinder.find(
            given.stream().map(documents::get).toList(),
            given.stream().map(row -> known.values().get(row).orElseThrow()).toList(),
            1);
    if (places.best().isEmpty()) {
      drafting.remark(
          known.name() + " is found nowhere: no place holds its value in every sample.");
      return;
    }
    Optional<String> obstacle =
        places
            .best()
            .get(0)
            .match(
                named -> Optional.of("has a name already: " + named.node().path()),
                unnamed -> name(known.name(), unnamed, places.count(), given.size()),
                taken ->
                    Optional.of(
                        "lies at offset %s, %s"
                            .formatted(
                                taken.offset(),
                                taken
                                    .holder()
                                    .map(node -> "in " + node.path())
                                    .orElse("outside the layout"))));
    obstacle.ifPresent(
        reason -> drafting.remark("%s gets no slot, since it %s.".formatted(known.name(), reason)));
  }

  /** Adds the slot, or returns what stands in its way. */
  private Optional<String> name(String name, Place.Unnamed place, long places, int samples) {
    Match match = place.readings().get(0);
    if (match.mayBeChance()) {
      return Optional.of(
          "fits in %s, which may be chance; add samples in which it differs"
              .formatted(Phrases.counted(places, "place")));
    }
    Layout layout = place.record().layout();
    Slot slot = place.slotOf(match).named(name);
    List<Guess> earlier = found.computeIfAbsent(layout.name(), any -> new ArrayList<>());
    Optional<Guess> rival =
        earlier.stream()
            .filter(guess -> layout.firstSharedByte(guess.slot(), slot).isPresent())
            .findFirst();
    if (rival.isPresent()) {
      return Optional.of(
          "lies at offset %s, where %s is too"
              .formatted(match.offset(), rival.get().slot().name()));
    }
    if (places > 1) {
      drafting.remark(
          "%s is found in %s places, and named at the likeliest, offset %s. Use find to see the others."
              .formatted(name, places, match.offset()));
    }
    String evidence =
        "it holds the given value in %s, as %s%s."
            .formatted(
                Phrases.counted(samples, "sample"),
                match.reading(),
                places > 1 ? ", the likeliest of " + places + " places that do" : "");
    earlier.add(new Guess(Topic.KNOWN, withOwnAlphabet(slot), match.bits(), evidence));
    return Optional.empty();
  }

  /** An alphabet is declared on a type, which has to lie inside the draft. */
  private Slot withOwnAlphabet(Slot slot) {
    Optional<CharTable> table =
        slot.kind() == Kind.TEXT
            ? slot.text().table().filter(letters -> letters.alphabet().isPresent())
            : Optional.empty();
    if (table.isEmpty()) {
      return slot;
    }
    QualifiedName type = drafting.newType(Phrases.capitalized(slot.name()) + "Letters");
    return slot.holding(
        new TextType(
            type.localName(),
            slot.text().pad(),
            Optional.of(
                new CharTable(table.get().letters(), table.get().end(), Optional.of(type)))));
  }
}
