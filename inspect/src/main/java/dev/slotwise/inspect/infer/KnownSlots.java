package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.find.Finder;
import dev.slotwise.inspect.find.Found;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.inspect.query.Locator;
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
    Document first = documents.get(given.get(0));
    Found result =
        Finder.find(
            given.stream().map(row -> documents.get(row).bytes()).toList(),
            given.stream().map(row -> known.values().get(row).orElseThrow()).toList(),
            first.root().layout().order(),
            1);
    if (result.matches().isEmpty()) {
      drafting.remark(
          known.name() + " is found nowhere: no place holds its value in every sample.");
    } else if (result.matches().get(0).mayBeChance()) {
      drafting.remark(
          "%s fits in %s, which may be chance, so it gets no slot. Add samples in which it differs."
              .formatted(known.name(), Phrases.counted(result.places(), "place")));
    } else {
      name(known.name(), result, first, given.size());
    }
  }

  private void name(String name, Found result, Document document, int samples) {
    Match best = result.matches().get(0);
    for (Match match : best.readings()) {
      for (Location location : Locator.at(document.root(), match.offset())) {
        if (location.node() instanceof GapNode gap && match.end() <= gap.offset() + gap.size()) {
          add(
              match.at((int) (match.offset() - gap.owner().offset()), name),
              gap.owner().layout(),
              match,
              result.places(),
              samples);
          return;
        }
      }
    }
    String where =
        Locator.at(document.root(), best.end() - 1).stream()
            .findFirst()
            .map(location -> "in " + location.node().path())
            .orElse("outside the layout");
    drafting.remark(
        "%s lies at offset %s, %s, so it gets no new slot.".formatted(name, best.offset(), where));
  }

  private void add(Slot slot, Layout layout, Match match, long places, int samples) {
    List<Guess> earlier = found.computeIfAbsent(layout.name(), any -> new ArrayList<>());
    Optional<Guess> rival =
        earlier.stream()
            .filter(guess -> layout.firstSharedByte(guess.slot(), slot).isPresent())
            .findFirst();
    if (rival.isPresent()) {
      drafting.remark(
          "%s lies at offset %s, where %s is too, so it gets no slot."
              .formatted(slot.name(), match.offset(), rival.get().slot().name()));
      return;
    }
    if (places > 1) {
      drafting.remark(
          "%s is found in %s places, and named at the likeliest, offset %s. Use find to see the others."
              .formatted(slot.name(), places, match.offset()));
    }
    String evidence =
        "it holds the given value in %s, as %s%s."
            .formatted(
                Phrases.counted(samples, "sample"),
                match.reading(),
                places > 1 ? ", the likeliest of " + places + " places that do" : "");
    earlier.add(new Guess(Topic.KNOWN, withOwnAlphabet(slot), match.bits(), evidence));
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
