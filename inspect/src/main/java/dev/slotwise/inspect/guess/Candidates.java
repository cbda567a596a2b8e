package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lists the plausible readings of some bytes of a layout, the likeliest first.
 *
 * @param samples those bytes in each record of the layout, the one that was pointed at first. A
 *     long run may be cut short.
 * @param records how many records there are, sampled or not
 */
public record Candidates(Layout layout, Span span, List<ByteBuffer> samples, long records) {
  /** How many values of each reading are looked at. */
  public static final int MOST_VALUES = 1 << 14;

  private static final int SHOWN = 6;
  private static final int OTHER_ORDER = 100;
  private static final String NAME = "name";
  private static final List<String> INDEXES = List.of("w", "z", "y", "x");

  private record Ranked(Candidate candidate, double cost) {}

  /**
   * Returns the readings of whole bytes.
   *
   * @param shape the dimensions of an array whose elements divide the bytes evenly, or none
   */
  public List<Candidate> ofBytes(List<Integer> shape) {
    int size = span.size() / countOf(shape);
    List<Form> unordered = Forms.unordered(size);
    List<ByteBuffer> elements = elements(size);
    if (size == elements.get(0).limit() && elements.get(0).get(size - 1) == ' ') {
      unordered.add(0, Forms.text("US-ASCII", Pad.SPACE));
    }
    if (size <= Long.BYTES
        && orders(size).stream().anyMatch(order -> holdsOnlyZeroOrOne(size, order, elements))) {
      unordered.add(Forms.bool());
    }
    if (!shape.isEmpty()) {
      LayoutBuilder empty = Layout.builder(QualifiedName.of("", "Record"), size).partial(true);
      layout.order().ifPresent(empty::order);
      unordered.add(Forms.record(empty.build()));
    }
    List<Ranked> found = new ArrayList<>();
    for (Form form : unordered) {
      // A boolean of several bytes is written as 1, so it needs an order after all.
      Optional<Endian> order =
          form.type().kind() == Kind.BOOLEAN
              ? orders(size).stream()
                  .filter(tried -> holdsOnlyZeroOrOne(size, tried, elements))
                  .findFirst()
              : Optional.empty();
      add(form, order, shape, elements, found);
    }
    addInEachOrder(Forms.ordered(size), shape, elements, found);
    if (shape.isEmpty() && span.size() > Long.BYTES) {
      for (int each = 1; each <= Integer.BYTES && span.size() % each == 0; each *= 2) {
        addInEachOrder(Forms.numbers(each), List.of(span.size() / each), elements(each), found);
      }
    }
    return inOrder(found);
  }

  /**
   * Returns the readings of some bits, in each byte order in which they are one run.
   *
   * @param masks for each byte of one element, of which there are at most eight
   */
  public List<Candidate> ofBits(List<Integer> masks, List<Integer> shape) {
    List<Ranked> found = new ArrayList<>();
    ByteBuffer asBytes = ByteBuffer.wrap(ByteLists.toArray(masks));
    List<ByteBuffer> elements = elements(masks.size());
    for (Endian order : orders(masks.size())) {
      for (Form form : Forms.under(StoredBits.whole(masks.size(), order).read(asBytes))) {
        add(form, Optional.of(order), shape, elements, found);
      }
    }
    return inOrder(found);
  }

  private static List<Candidate> inOrder(List<Ranked> found) {
    return found.stream()
        .sorted(Comparator.comparingDouble(Ranked::cost))
        .map(Ranked::candidate)
        .toList();
  }

  private static boolean holdsOnlyZeroOrOne(int size, Endian order, List<ByteBuffer> elements) {
    StoredBits bits = StoredBits.whole(size, order);
    return elements.stream().allMatch(element -> bits.read(element) >>> 1 == 0);
  }

  private void addInEachOrder(
      List<Form> forms, List<Integer> shape, List<ByteBuffer> elements, List<Ranked> found) {
    for (Endian order : orders(span.size() / countOf(shape))) {
      forms.forEach(form -> add(form, Optional.of(order), shape, elements, found));
    }
  }

  private List<Endian> orders(int size) {
    Endian first = layout.order().orElse(Endian.LITTLE_ENDIAN);
    return size == 1
        ? List.of(first)
        : List.of(first, first == Endian.BIG_ENDIAN ? Endian.LITTLE_ENDIAN : Endian.BIG_ENDIAN);
  }

  private void add(
      Form form,
      Optional<Endian> tried,
      List<Integer> shape,
      List<ByteBuffer> elements,
      List<Ranked> found) {
    int count = countOf(shape);
    Optional<Endian> order = tried.filter(any -> span.size() / count > 1);
    SlotBuilder builder =
        form.traits().apply(Slot.builder(NAME, span.offset(), span.size(), form.type()));
    order.filter(any -> !order.equals(layout.order())).ifPresent(builder::order);
    for (int i = 0; i < shape.size(); i++) {
      builder.dimension(
          shape.size() == 1 ? "index" : INDEXES.get(INDEXES.size() - shape.size() + i),
          shape.get(i));
    }
    LayoutBuilder trial = Layout.builder(layout.name(), layout.size()).partial(true).slot(builder);
    layout.order().ifPresent(trial::order);
    Layout alone = trial.build();
    if (!Rules.problemsOf(alone, List.of()).isEmpty()) {
      return;
    }
    Slot slot = alone.slots().get(0);
    Codec codec = Codecs.of(alone, slot, 0).orElseGet(() -> Codecs.ofBytes(slot.elementSize()));
    List<Value> values = new ArrayList<>();
    for (ByteBuffer element : elements) {
      Value value = codec.read(element.duplicate());
      if (values.size() < count && (value instanceof Value.None || isBlank(slot, value, element))) {
        return;
      }
      values.add(value);
    }
    // One odd record should not hide a reading that suits the one that was pointed at.
    OptionalDouble own = form.cost().apply(values.subList(0, Math.min(count, values.size())));
    if (own.isEmpty()) {
      return;
    }
    List<Value> valid = values.stream().filter(value -> !(value instanceof Value.None)).toList();
    double cost =
        valid.size() == values.size() ? form.cost().apply(valid).orElse(OTHER_ORDER) : OTHER_ORDER;
    boolean isBig = order.equals(Optional.of(Endian.BIG_ENDIAN));
    String dimensions = shape.stream().map(String::valueOf).collect(Collectors.joining("x"));
    Candidate candidate =
        new Candidate(
            form.key()
                + order.map(any -> isBig ? "-be" : "-le").orElse("")
                + (shape.isEmpty() ? "" : "[" + dimensions + "]"),
            (shape.isEmpty() ? "" : dimensions.replace("x", " \u00D7 ") + " \u00D7 ")
                + form.label()
                + order.map(any -> isBig ? ", big-endian" : ", little-endian").orElse(""),
            slot,
            elements.stream()
                .limit(SHOWN)
                .map(element -> codec.display(element.duplicate()))
                .toList(),
            Summary.of(values, records * count));
    found.add(
        new Ranked(
            candidate,
            cost + (slot.order().isPresent() && layout.order().isPresent() ? OTHER_ORDER : 0)));
  }

  /** A NUL at the start makes any bytes read as empty text, or as digits that are not there. */
  private static boolean isBlank(Slot slot, Value value, ByteBuffer element) {
    return slot.isNumberInText()
        ? element.get(0) == 0
        : !slot.isArray()
            && value.equals(new Value.Text(""))
            && IntStream.range(0, element.limit())
                .anyMatch(at -> element.get(at) != 0 && element.get(at) != ' ');
  }

  /**
   * Cuts the samples into elements. One that is longer than its sample is given as far as that
   * goes.
   */
  private List<ByteBuffer> elements(int size) {
    return samples.stream()
        .flatMap(
            sample ->
                IntStream.range(0, Math.max(1, sample.limit() / size))
                    .limit(MOST_VALUES)
                    .mapToObj(index -> sample.slice(index * size, Math.min(size, sample.limit()))))
        .limit(MOST_VALUES)
        .toList();
  }

  private static int countOf(List<Integer> shape) {
    return shape.stream().reduce(1, (one, other) -> one * other);
  }
}
