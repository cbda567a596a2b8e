package dev.slotwise.inspect.infer;

import static java.util.Objects.requireNonNull;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.detect.array.Run;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns guesses into layouts, and keeps what one draft has said and named so far. */
final class Drafting {
  /** A longer draft is more than anyone reviews, and slow to compile. */
  static final int MOST_SLOTS = 500;

  private final QualifiedName root;
  private final Set<String> typeNames = new HashSet<>();
  private final Map<QualifiedName, List<Guess>> fieldsOfRecords = new HashMap<>();
  private final List<Drafted> slots = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  Drafting(QualifiedName root) {
    this.root = root;
    typeNames.add(root.simpleName().toLowerCase(Locale.ROOT));
  }

  /** Returns the part that lets a layout open files of any length. */
  static SlotBuilder rest(String name) {
    return Slot.part(name, new BufferType(), Part.single())
        .doc("What follows, whose length differs among the samples.");
  }

  /** Returns a layout with more members. */
  static Layout with(Layout layout, List<Slot> more) {
    return new Layout(
        layout.name(),
        layout.size(),
        layout.order(),
        layout.bigEndianWhen(),
        layout.partial(),
        layout.parents(),
        Stream.concat(layout.members().stream(), more.stream()).toList(),
        List.of(),
        List.of(),
        List.of(),
        layout.gaps(),
        layout.magic(),
        layout.doc(),
        layout.position());
  }

  void remark(String sentence) {
    remarks.add(sentence);
  }

  /**
   * Returns a name for a type inside the draft. No two differ only in letter case, since each gets
   * files.
   */
  QualifiedName newType(String wanted) {
    String name = wanted;
    for (int number = 2; !typeNames.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + "_" + number;
    }
    return QualifiedName.of(root.packageName(), root.localName() + "." + name);
  }

  /**
   * Returns a partial layout with some guesses. It states its byte order only if one of them needs
   * it.
   */
  Layout layout(LayoutBuilder builder, List<Guess> guesses, Endian order) {
    Optional<Endian> stated =
        Optional.of(order)
            .filter(
                any ->
                    guesses.stream()
                        .anyMatch(guess -> guess.slot().order().equals(Optional.of(order))));
    stated.ifPresent(builder::order);
    return with(
        builder.partial(true).build(),
        guesses.stream()
            .filter(guess -> guess.topic() != Topic.MAGIC)
            .map(guess -> guess.declaredIn(stated))
            .toList());
  }

  /**
   * Returns the guess for an array: of plain values if one fills an element, and else of records.
   */
  Guess array(Run run, List<Guess> fields, Endian order) {
    Span element = new Span(0, run.stride());
    String shape =
        run.shape().stream().map(String::valueOf).collect(Collectors.joining(" rows of "));
    String evidence =
        "%s elements, since the bytes look alike every %s"
            .formatted(shape, Phrases.bytes(run.stride()));
    Optional<Guess> whole =
        fields.stream()
            .filter(
                field ->
                    field.slot().span().equals(element)
                        && !field.slot().isArray()
                        && !field.slot().holdsChecksum())
            .findFirst();
    if (whole.isPresent()) {
      return new Guess(
          Topic.ARRAY,
          arrayOf(whole.get().slot(), run),
          run.bits(),
          evidence + "; " + whole.get().evidence());
    }
    // A word of which only one byte shows a pattern is still more likely one number than a record.
    boolean isWord =
        run.stride() == Short.BYTES
            ? fields.size() < 2
            : run.stride() == Integer.BYTES && fields.isEmpty();
    SlotBuilder slot =
        isWord
            ? Guess.slot(
                    Topic.INTEGER,
                    element,
                    new IntegerType(
                        new IntegerWidth(Byte.SIZE * run.stride(), false).naturalType()))
                .sign(Sign.UNSIGNED)
                .order(order)
            : Guess.slot(Topic.ARRAY, element, NestedType.of(record(run, fields, order)));
    Guess one = Guess.of(Topic.ARRAY, slot, run.bits(), evidence + ".");
    return one.with(arrayOf(one.slot(), run));
  }

  private static Slot arrayOf(Slot element, Run run) {
    List<Dimension> dimensions =
        run.shape().size() == 1
            ? List.of(new Dimension("index", run.count()))
            : List.of(
                new Dimension("y", run.shape().get(0)), new Dimension("x", run.shape().get(1)));
    String name = (element.kind() == Kind.LAYOUT ? "records" : "array") + run.offset();
    return new Slot(
        name,
        run.span(),
        element.type(),
        dimensions,
        element.order(),
        element.sign(),
        element.mask(),
        false,
        element.traits(),
        "",
        element.position());
  }

  Layout record(Run run, List<Guess> fields, Endian order) {
    QualifiedName name = newType("Record" + run.offset());
    List<Guess> kept = strongest(fields, name);
    fieldsOfRecords.put(name, kept);
    return layout(
        Layout.builder(name, run.stride()).doc("A guess, from all its elements in all samples."),
        kept,
        order);
  }

  /** Returns no more guesses than a draft should have, in the order in which they came. */
  List<Guess> strongest(List<Guess> guesses, QualifiedName layout) {
    if (guesses.size() <= MOST_SLOTS) {
      return guesses;
    }
    remark(
        "%s gets the %s strongest of %s guesses. Draft its gaps again for the rest."
            .formatted(layout.localName(), MOST_SLOTS, guesses.size()));
    Set<Guess> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    guesses.stream()
        .sorted(
            Comparator.comparingInt((Guess guess) -> guess.topic().rank())
                .thenComparingDouble(guess -> -guess.bits()))
        .limit(MOST_SLOTS)
        .forEach(kept::add);
    return guesses.stream().filter(kept::contains).toList();
  }

  /**
   * Notes the guesses of a layout that lies at a path and an offset, and those of its new records.
   */
  void place(QualifiedName layout, String path, long offset, List<Guess> guesses) {
    for (Guess guess : guesses) {
      Slot slot = guess.slot();
      slots.add(new Drafted(layout, path, offset + slot.span().offset(), guess));
      if (slot.kind() == Kind.LAYOUT) {
        placeRecord(
            slot.layout(),
            (path.isEmpty() ? "" : path + ".")
                + slot.name()
                + "[0]".repeat(slot.dimensions().size()),
            offset + slot.span().offset());
      }
    }
  }

  /** Notes the list with which a file ends. */
  void placeList(QualifiedName layout, long offset, Guess list) {
    slots.add(new Drafted(layout, "", offset, list));
    placeRecord(list.slot().layout(), list.slot().name() + "[0]", offset);
  }

  private void placeRecord(Layout record, String path, long offset) {
    place(record.name(), path, offset, requireNonNull(fieldsOfRecords.get(record.name())));
  }

  Draft finish(Layout layout) {
    if (slots.isEmpty()) {
      remark(
          "No unnamed bytes look like a field. They may be unused, plain text, compressed or encrypted, or the samples too few.");
    }
    return new Draft(
        layout,
        slots.stream().sorted(Comparator.comparingLong(Drafted::offset)).toList(),
        List.copyOf(remarks));
  }
}
