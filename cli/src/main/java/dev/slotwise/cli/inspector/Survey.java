package dev.slotwise.cli.inspector;

import dev.slotwise.cli.inspector.view.Drafts;
import dev.slotwise.cli.inspector.view.Matches;
import dev.slotwise.cli.inspector.view.Nodes;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.naming.Suggestion;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.find.LayoutFinder;
import dev.slotwise.inspect.infer.Drafted;
import dev.slotwise.inspect.infer.Inference;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The versions at hand under one layout, and what has been suggested from them. A change of either
 * starts a new survey, which knows none of the old keys, so that an old click changes nothing.
 */
final class Survey {
  private static final int MOST_MATCHES = 50;
  private static final int MOST_DRAFTS = 2_000;

  final long number;
  private final List<Sample> samples;
  private final Optional<Layout> layout;
  private final AtomicLong lastKey;
  private final Map<Long, Suggestion> suggestions = new ConcurrentHashMap<>();

  /** Takes the version that is shown first, and a counter that all surveys share. */
  Survey(List<Sample> samples, Optional<Layout> layout, AtomicLong lastKey) {
    this.number = lastKey.incrementAndGet();
    this.samples = samples;
    this.layout = layout;
    this.lastKey = lastKey;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two layouts would walk all that they hold.
  boolean isOf(List<Sample> atHand, Optional<Layout> inUse) {
    return samples.equals(atHand) && layout.orElse(null) == inUse.orElse(null);
  }

  List<State.AtHand> listed() {
    return samples.stream().map(sample -> new State.AtHand(sample.id(), sample.label())).toList();
  }

  Bytes shown() {
    return samples.get(0).bytes();
  }

  Suggestion suggestion(long key) {
    Suggestion found = suggestions.get(key);
    if (found == null) {
      throw new BadInputException(
          "A file or the layout has changed since this was listed, so nothing was written. Choose from the new list.");
    }
    return found;
  }

  /**
   * Finds the places at which each version holds its value.
   *
   * @param typed values by the id of their version; one that is no longer kept is left out
   * @param document the version that is shown, in which the places are described
   */
  Matches find(Map<String, String> typed, Document document) {
    List<Sample> known = samples.stream().filter(sample -> typed.containsKey(sample.id())).toList();
    if (known.isEmpty()) {
      throw new BadInputException("Type the value that one of the versions holds.");
    }
    List<Document> fitting =
        known.stream()
            .flatMap(sample -> layout.flatMap(common -> open(common, sample)).stream())
            .toList();
    // Bytes can be compared even where the layout's values cannot.
    List<Document> documents =
        fitting.size() == known.size()
            ? fitting
            : known.stream()
                .map(Sample::bytes)
                .map(bytes -> Document.of(Framing.oneGap(bytes.size()), bytes))
                .toList();
    List<String> values = known.stream().map(sample -> typed.get(sample.id())).toList();
    return Matches.of(
        LayoutFinder.find(documents, values, MOST_MATCHES),
        document,
        (offset, slot) -> keep(new Suggestion(offset, slot, Optional.empty(), false)));
  }

  /** Guesses slots for the gaps, which takes a while. */
  Drafts draft(Consumer<RuntimeException> bugs) {
    if (shown().size() == 0) {
      return Drafts.none("The file is empty.");
    }
    Layout common = layout.orElseGet(this::commonGap);
    List<Document> documents = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Sample sample : samples) {
      Optional<Document> document = open(common, sample);
      if (document.isPresent()) {
        documents.add(document.get());
      } else if (documents.isEmpty()) {
        return Drafts.none("The file does not fit its layout, so nothing is drafted.");
      } else {
        remarks.add("Left out, since it does not fit the layout: " + sample.label() + ".");
      }
    }
    try {
      if (layout.isEmpty()) {
        // A gap has a greatest size, which would stand in the refusal for that of the file.
        Inference.requireWithinLimits(documents.stream().map(any -> any.bytes().size()).toList());
      }
      var draft = Inference.ofGaps(QualifiedName.of("", "Drafted"), documents, List.of());
      remarks.addAll(draft.remarks());
      List<Drafts.Entry> entries =
          draft.slots().stream()
              .flatMap(drafted -> entryOf(drafted, documents.get(0)).stream())
              .limit(MOST_DRAFTS + 1)
              .toList();
      int listed = Math.min(entries.size(), MOST_DRAFTS);
      return new Drafts(entries.subList(0, listed), entries.size() > listed, remarks, false);
    } catch (InspectException refused) {
      return Drafts.none("Nothing is drafted: " + refused.getMessage() + ".");
    } catch (OutOfMemoryError e) {
      return Drafts.none(
          "Nothing is drafted: out of memory; give Java more, as in java -Xmx4g -jar slotwise.jar.");
    } catch (RuntimeException bug) {
      bugs.accept(bug);
      return Drafts.none(
          "Nothing is drafted. This is a fault in Slotwise; the terminal has the details.");
    }
  }

  /** Returns a gap that every version has, but for an empty one. */
  Layout commonGap() {
    return Framing.oneGap(
        samples.stream()
            .mapToLong(sample -> sample.bytes().size())
            .filter(size -> size > 0)
            .min()
            .orElseThrow());
  }

  private Optional<Drafts.Entry> entryOf(Drafted drafted, Document document) {
    Guess guess = drafted.guess();
    Span span = guess.slot().span();
    boolean isMagic = guess.topic() == Topic.MAGIC;
    return holderOf(drafted, document)
        .map(
            holder -> {
              long offset = holder.offset() + span.offset();
              return new Drafts.Entry(
                  keep(new Suggestion(offset, guess.slot(), Optional.of(drafted.path()), isMagic)),
                  offset,
                  span.size(),
                  drafted.path(),
                  holder.layout().name(),
                  span,
                  guess.slot().name(),
                  isMagic,
                  guess.evidence(),
                  guess.sentence());
            });
  }

  /** The field of a record that is only drafted has no place yet, nor has a part that is absent. */
  private static Optional<LayoutNode> holderOf(Drafted drafted, Document document) {
    return Nodes.at(drafted.path(), document)
        .filter(LayoutNode.class::isInstance)
        .map(LayoutNode.class::cast)
        .filter(holder -> holder.layout().name().equals(drafted.layout()));
  }

  private static Optional<Document> open(Layout layout, Sample sample) {
    try {
      return Optional.of(Document.of(layout, sample.bytes()));
    } catch (InspectException misfit) {
      return Optional.empty();
    }
  }

  private long keep(Suggestion suggestion) {
    long key = lastKey.incrementAndGet();
    suggestions.put(key, suggestion);
    return key;
  }
}
