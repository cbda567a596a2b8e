package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;
import java.util.Set;

/** Makes the layout of one type. A field with an obstacle is left out in the next round. */
final class LayoutMaker {
  private final Draft draft;
  private final KsyType type;
  private final Conversion conversion;
  private final Needs needs;
  private final Head head;

  LayoutMaker(Draft draft) {
    this.draft = draft;
    this.type = draft.type;
    this.conversion = draft.conversion;
    this.needs = conversion.needs;
    this.head = new Head(draft);
  }

  Layout make() {
    Givens givens = new Givens(draft);
    givens.declareImplied();
    type.params.forEach(param -> attempt(param, () -> givens.declare(param)));
    addSequence();
    type.instances.forEach(instance -> attempt(instance, () -> addInstance(instance)));
    type.fields().stream()
        .flatMap(field -> needs.omissionOf(field).stream())
        .forEach(omission -> draft.note(omission.sentence()));
    if (draft.has(Needs.OfType.CUT)) {
      draft.note("Its end is left out, so the layout is shorter than what Kaitai reads.");
    }
    if (draft.has(Needs.OfType.STREAM_MEMBER)) {
      addOverlay("stream", Part.single().at("0"), "All the bytes of its Kaitai stream.");
    }
    Optional<String> bigEndianWhen = calculatedOrder();
    Layout layout = draft.toLayout(bigEndianWhen);
    boolean needsPart =
        layout.size() == 0
            ? layout.parts().isEmpty()
            : !layout.hasParts() && draft.has(Needs.OfType.PLACES);
    if (needsPart) {
      addOverlay(
          "nothing",
          Part.single().at("start()").size("0"),
          layout.size() == 0
              ? "A layout without bytes needs a part."
              : "Only a layout with a part knows its file.");
    }
    return needsPart ? draft.toLayout(bigEndianWhen) : layout;
  }

  private void attempt(Field field, Runnable adding) {
    try {
      if (needs.omissionOf(field).isEmpty()) {
        conversion.growingLists.requireNoneCountedBy(field);
        adding.run();
      }
    } catch (Obstacle obstacle) {
      needs.leaveOut(field, obstacle);
    }
  }

  private void addSequence() {
    Set<Field> marked = conversion.marks.markedIn(type);
    Optional<Field> unmeasured = Optional.empty();
    for (Field field : type.seq) {
      if (unmeasured.isPresent()) {
        needs.leaveOut(
            field,
            Obstacle.consequence(
                field.line,
                "follows " + unmeasured.get().shownName() + ", whose end is not known"));
        continue;
      }
      if (marked.contains(field)) {
        addMark(field);
      }
      boolean isMeasured =
          needs.omissionOf(field).isEmpty() ? !holdsCutType(field) : addUnread(field);
      attempt(field, () -> addToSequence(field));
      if (!isMeasured) {
        unmeasured = Optional.of(field);
        needs.add(type, Needs.OfType.CUT);
      }
    }
  }

  private void addToSequence(Field field) {
    requireReadable(field);
    if (draft.hasTail() || !head.append(field)) {
      new Parts(draft, field.contents.isPresent() ? Wrappers.aroundMagic(field) : field, field)
          .add();
    }
  }

  private void addInstance(Field field) {
    if (field.value.isPresent()) {
      new Values(draft, field).add();
      return;
    }
    if (field.pos.isEmpty() && !field.takesNoBytes()) {
      throw field.obstacle("has no pos, so its place depends on when it is asked for");
    }
    requireReadable(field);
    if (!head.overlay(field)) {
      new Parts(draft, field, field).add();
    }
  }

  private void requireReadable(Field field) {
    Optional<Yaml> process = field.node.get("process");
    if (process.isPresent()) {
      throw field.obstacleAt(
          "process",
          "is processed by "
              + Phrases.quoted(process.get().text())
              + ", but a layout reads bytes as they lie");
    }
    if (field.userTypes().findAny().isPresent()
        && (field.node.get("terminator").isPresent() || field.node.get("pad-right").isPresent())) {
      throw field.obstacle("holds a type that ends with a terminator or with padding");
    }
    if (field.isRepeated && holdsCutType(field)) {
      throw Obstacle.consequence(field.line, "repeats a type whose end is not known");
    }
    conversion.bitRuns.requireKnownStart(field);
  }

  private boolean holdsCutType(Field field) {
    return !field.isSized()
        && field.heldTypes().anyMatch(held -> needs.has(held, Needs.OfType.CUT));
  }

  /** Passes over a field that is left out, and returns whether that was possible. */
  private boolean addUnread(Field field) {
    if (needs.has(field, Needs.OfField.LOST)
        || !field.isSized()
        || field.isRepeated
        || field.cases.stream().anyMatch(choice -> choice.data().isNumber())) {
      return false;
    }
    try {
      new Parts(draft, field, field).addUnread();
    } catch (Obstacle obstacle) {
      needs.add(field, Needs.OfField.LOST);
    }
    return true;
  }

  private void addMark(Field field) {
    String name = draft.helper(field.id, "mark");
    draft.addHelper(
        Slot.part(name, new BufferType(), draft.inTail(name, Part.single().size("0")))
            .doc("Marks the place where the spec reads its position."));
  }

  private void addOverlay(String name, PartBuilder place, String doc) {
    draft.addHelper(
        Slot.part(conversion.naming.helper(type, name), new BufferType(), place)
            .overlay(true)
            .doc(doc));
  }

  /** Returns the member that decides the byte order, and adds it if this type works that out. */
  private Optional<String> calculatedOrder() {
    if (!draft.has(Needs.OfType.ORDER)) {
      return Optional.empty();
    }
    String name = Givens.orderName(conversion, type);
    try {
      type.orderSwitch.ifPresent(
          order ->
              draft.addHelper(Slot.derived(name, new BooleanType(), isBigEndian(order).text())));
    } catch (Obstacle obstacle) {
      conversion.refuse(
          new Obstacle(
              obstacle.line(), "The byte order of " + type.id + " " + obstacle.getMessage() + "."));
    }
    return Optional.of(name);
  }

  /** Kaitai fails where no case fits, so one case is enough to tell. */
  private Code isBigEndian(KsyType.OrderSwitch order) {
    Case first = order.cases().get(0);
    Code test = Code.any(Switches.testsFor(draft, order.on(), first));
    return first.name().equals("be") != first.keys().isEmpty() ? test : test.prefix("!");
  }
}
