package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.detect.array.ArrayDetector;
import dev.slotwise.inspect.detect.array.Run;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drafts the layout of whole files: a head that they all have, and a tail if their lengths differ.
 */
record FileDraft(Samples samples, List<Guess> known, Drafting drafting) {
  Draft draft(QualifiedName name) {
    Rows files =
        action -> IntStream.range(0, samples.count()).mapToObj(samples::row).forEach(action);
    Optional<Run> list =
        samples.haveOneLength()
            ? Optional.empty()
            : new ArrayDetector(samples).atTheEnd().map(this::afterKnown);
    Optional<Survey> records = list.map(run -> Survey.of(Rows.of(files, run, true), 1));
    int size = list.map(Run::offset).orElse(samples.size());
    Survey head = new Survey(samples, files, List.of(new Span(0, size)), known, 0);
    Endian order = Survey.likelierOrder(Stream.concat(Stream.of(head), records.stream()).toList());
    List<Guess> guesses = drafting.strongest(head.guesses(order, true, drafting), name);
    drafting.place(name, "", 0, guesses);
    LayoutBuilder layout = Layout.builder(name, size).doc(docOf(guesses));
    for (Guess guess : guesses) {
      if (guess.topic() == Topic.MAGIC) {
        byte[] bytes = new byte[guess.slot().span().size()];
        samples.row(0).get(0, bytes);
        layout.magic(0, bytes);
      }
    }
    if (list.isPresent()) {
      addList(
          layout, name, list.get(), records.orElseThrow().guesses(order, false, drafting), order);
    } else if (!samples.haveOneLength()) {
      layout.slot(Drafting.rest(freeName("rest")));
    }
    return drafting.finish(drafting.layout(layout, guesses, order));
  }

  private void addList(
      LayoutBuilder layout, QualifiedName name, Run run, List<Guess> fields, Endian order) {
    Layout record = drafting.record(run, fields, order);
    SlotBuilder part = Slot.part(freeName("records"), LinkedType.to(record), Part.list());
    Guess guess =
        Guess.of(
            Topic.ARRAY,
            part,
            run.bits(),
            "the lengths of the samples differ by multiples of %s, and the bytes look alike at that distance."
                .formatted(Phrases.bytes(run.stride())));
    layout.slot(part.doc(guess.sentence()));
    drafting.placeList(name, run.offset(), guess);
  }

  private String freeName(String usual) {
    return known.stream().anyMatch(guess -> guess.slot().name().equals(usual))
        ? usual + "OfFile"
        : usual;
  }

  /** A value with a name needs a place in the head. */
  private Run afterKnown(Run run) {
    long last = known.stream().mapToLong(guess -> guess.slot().span().end()).max().orElse(0);
    int start = (int) Math.max(run.offset(), last);
    return run.within(new Span(start, (int) run.span().end() - start));
  }

  private String docOf(List<Guess> guesses) {
    return "A draft from %s. Each slot is a guess until you have tested it."
            .formatted(samples.count() == 1 ? "one sample" : samples.count() + " different samples")
        + guesses.stream()
            .filter(guess -> guess.topic() == Topic.MAGIC)
            .map(magic -> "\nSo is the magic: " + magic.evidence())
            .collect(Collectors.joining());
  }
}
