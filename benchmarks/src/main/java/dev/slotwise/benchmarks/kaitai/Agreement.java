package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.benchmarks.kaitai.KaitaiParser.Parse;
import dev.slotwise.benchmarks.kaitai.Reading.Field;
import dev.slotwise.benchmarks.kaitai.Reading.Kind;
import dev.slotwise.benchmarks.kaitai.Reading.Role;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.value.Value;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Walks all that Kaitai read in one file, and asks {@code inspect} and the bindings for each value.
 * It goes by the names that the manual of the import gives, and knows nothing of the importer's
 * code.
 */
final class Agreement {
  /** A value that differs, or that only Kaitai could read. The site is its {@code type.id}. */
  record Disagreement(String site, String path, String kaitai, String ours) {
    @Override
    public String toString() {
      return path + " (" + site + "): Kaitai reads " + kaitai + ", and we " + ours;
    }
  }

  private record Place(String site, String path) {
    Place element(int index) {
      return new Place(site, path + "[" + index + "]");
    }
  }

  private final Members members = new Members();
  private final List<Disagreement> disagreements = new ArrayList<>();
  private final boolean isPartial;
  private final Optional<Bindings> bindings;
  private int values;

  private boolean hasPadded;

  Agreement(Subject subject, Parse parse) {
    byte[] bytes = parse.bytes();
    isPartial = subject.isPartial();
    bindings = subject.reader().map(reader -> new Bindings(reader, bytes));
    Place start = new Place(parse.root().text(), "");
    try {
      struct(
          parse.root(),
          Document.of(subject.layout(), new BufferBytes(ByteBuffer.wrap(bytes))).root(),
          start);
    } catch (InspectException failure) {
      disagree(start, parse.root(), "fail: " + failure.getMessage());
    }
  }

  List<Disagreement> disagreements() {
    return disagreements;
  }

  /** Returns how many numbers, flags, texts and runs of bytes were compared. */
  int values() {
    return values;
  }

  /** Returns whether a value was compared with bytes that keep their padding. */
  boolean hasPadded() {
    return hasPadded;
  }

  private void struct(Reading theirs, LayoutNode view, Place place) {
    for (Field field : theirs.fields()) {
      String path = place.path().isEmpty() ? field.id() : place.path() + "." + field.id();
      Place inside = new Place(theirs.text() + "." + field.id(), path);
      try {
        field(field, view, inside);
      } catch (InspectException failure) {
        disagree(inside, field.reading(), "fail: " + failure.getMessage());
      }
    }
  }

  private void field(Field field, LayoutNode view, Place place) {
    Reading theirs = field.reading();
    if (theirs.kind() == Kind.UNREAD || field.role() == Role.FILLER) {
      return;
    }
    Optional<Node> own = members.find(view, field.id());
    Optional<Node> padded = members.find(view, field.id() + "_padded");
    if (field.role() == Role.MAGIC && own.isEmpty()) {
      magic(theirs, view, place);
    } else if (!field.cases().isEmpty()) {
      choice(field, view, own, place);
    } else if (own.isEmpty() && padded.isPresent()) {
      hasPadded = true;
      node(field, theirs, padded.get(), place);
    } else if (own.isEmpty()) {
      lack(theirs, place);
    } else if (isDeclaredAbsent(field, view, own.get())) {
      if (theirs.kind() != Kind.ABSENT) {
        disagree(place, theirs, "have nothing");
      }
    } else {
      node(field, theirs, own.get(), place);
    }
  }

  /** A derived value cannot be absent, so it has a flag beside it. */
  private boolean isDeclaredAbsent(Field field, LayoutNode view, Node own) {
    return field.role() == Role.COMPUTED
        && own instanceof ValueNode value
        && value.slot().isDerived()
        && field.isConditional()
        && members
            .find(view, "has_" + field.id())
            .filter(flag -> flag instanceof ValueNode has && !has.asBoolean())
            .isPresent();
  }

  /** A switch has a member for each type. Its own name is for the bytes, a number or a list. */
  private void choice(Field field, LayoutNode view, Optional<Node> own, Place place) {
    Reading theirs = field.reading();
    List<Node> cases = members.casesOf(view, field);
    List<Node> present = cases.stream().filter(node -> !isAbsent(node)).toList();
    boolean hasAllCases = cases.size() == field.cases().size();
    boolean isNumber = own.orElse(view) instanceof ValueNode value && value.slot().isDerived();
    if (present.size() > 1) {
      disagree(place, theirs, "have " + present.stream().map(Node::path).toList());
    } else if (present.size() == 1) {
      node(field, theirs, present.get(0), place);
      if (isNumber && theirs.kind() != Kind.ABSENT) {
        node(field, theirs, own.get(), place);
      }
    } else if (isPartial
        && !hasAllCases
        && own.filter(node -> isListOfWrappers(field, node)).isEmpty()) {
      lack(theirs, place);
    } else if (own.isPresent() && !isNumber) {
      node(field, theirs, own.get(), place);
    } else if (!isNothing(theirs)) {
      disagree(place, theirs, "have no case");
    }
  }

  private void node(Field field, Reading theirs, Node ours, Place place) {
    if (theirs.kind() == Kind.UNREAD || (isNothing(theirs) && isAbsent(ours))) {
      return;
    }
    if (!ours.applies()) {
      disagree(place, theirs, "have nothing: " + ours.absence().orElseThrow().reason());
    } else if (ours instanceof ValueNode value) {
      value(field, theirs, value, place);
    } else if (ours instanceof ArrayNode list && theirs.kind() == Kind.LIST) {
      list(field, theirs, list, place);
    } else if (ours instanceof LayoutNode view && theirs.kind() == Kind.STRUCT) {
      struct(theirs, view, place);
    } else if (ours instanceof LayoutNode view && field.role() == Role.MAGIC) {
      magic(theirs, view, place);
    } else {
      disagree(place, theirs, ours instanceof ArrayNode ? "have a list" : "have a layout");
    }
  }

  private void list(Field field, Reading theirs, ArrayNode ours, Place place) {
    int count = theirs.elements().size();
    if (ours.damage().isPresent() || ours.length() != count) {
      String damage =
          ours.damage().flatMap(MissingNode::damage).map(reason -> ", then: " + reason).orElse("");
      disagree(place, theirs, "have " + ours.length() + damage);
    }
    boolean isWrapped = isListOfWrappers(field, ours);
    for (int i = 0; i < count && ours.has(i); i++) {
      Reading element = theirs.elements().get(i);
      if (isWrapped && ours.element(i) instanceof LayoutNode wrapper) {
        field(field.wrapping(element), wrapper, place.element(i));
      } else {
        node(field, element, ours.element(i), place.element(i));
      }
    }
  }

  private void value(Field field, Reading theirs, ValueNode node, Place place) {
    Value ours = node.get();
    if (Members.plain(node.slot().name()).equals(Members.plain(field.id() + "_padded"))) {
      ours = Scalars.withoutPadding(ours, field.padding());
    }
    values++;
    if (!Scalars.agree(theirs, node.slot(), ours)) {
      disagree(place, theirs, ours.toString());
    } else {
      bindings
          .flatMap(reader -> reader.differenceFrom(node))
          .ifPresent(other -> disagree(place, theirs, other + " through the bindings"));
    }
  }

  private void magic(Reading theirs, LayoutNode view, Place place) {
    List<MagicNode> marks =
        view.head().stream()
            .filter(MagicNode.class::isInstance)
            .map(MagicNode.class::cast)
            .toList();
    String expected =
        view.layout().magic().stream()
            .map(magic -> HexFormat.of().formatHex(magic.toByteArray()))
            .collect(Collectors.joining());
    if (!marks.stream().allMatch(MagicNode::isInPlace)) {
      disagree(place, theirs, "find other bytes than the magic");
    } else if (theirs.kind() == Kind.BYTES && expected.contains(theirs.text())) {
      values++;
    } else {
      lack(theirs, place);
    }
  }

  private static boolean isListOfWrappers(Field field, Node node) {
    return node instanceof ArrayNode list
        && list.slot().kind() == dev.slotwise.schema.Kind.LAYOUT
        && list.slot().layout().name().simpleName().matches(".*Item(Type\\d*)?")
        && field.reading().elements().stream()
            .noneMatch(
                element ->
                    element.kind() == Kind.STRUCT
                        && field.cases().isEmpty()
                        && Members.plain(list.slot().layout().name().simpleName())
                            .endsWith(Members.plain(element.text())));
  }

  /** We do not tell an absent list from an empty one. */
  private static boolean isNothing(Reading theirs) {
    return theirs.kind() == Kind.ABSENT
        || (theirs.kind() == Kind.LIST && theirs.elements().isEmpty());
  }

  private static boolean isAbsent(Node node) {
    return node.absence()
        .map(absence -> !absence.isError())
        .orElseGet(() -> node instanceof ArrayNode list && !list.has(0) && list.damage().isEmpty());
  }

  private void lack(Reading theirs, Place place) {
    if (!isPartial && !isNothing(theirs)) {
      disagree(place, theirs, "have no such member");
    }
  }

  private void disagree(Place place, Reading theirs, String ours) {
    disagreements.add(new Disagreement(place.site(), place.path(), theirs.summary(), ours));
  }
}
