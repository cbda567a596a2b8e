package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Declares a part in ImHex: as the next member if it is read in turn, or else placed with
 * {@code @}.
 */
final class ImHexPart {
  private final ImHexTypes types;
  private final ImHexStruct struct;
  private final ImHexFormulas own;
  private final Layout layout;
  private final Slot slot;
  private final Part part;

  ImHexPart(ImHexTypes types, ImHexStruct struct, ImHexFormulas formulas, Slot slot) {
    this.types = types;
    this.struct = struct;
    this.own = formulas.in(formulas.where.placing(slot));
    this.layout = formulas.layout;
    this.slot = slot;
    this.part = slot.part();
  }

  /**
   * Returns whether each layout of a list is a struct around it, to pass it values or end the list.
   */
  static boolean wrapsElements(ImHexTypes types, Slot list) {
    Layout held = list.layout();
    return held.size() == 0
        || !held.givens().isEmpty()
        || !types.contextOf(held).isEmpty()
        || list.part().each().isPresent()
        || list.part().until().isPresent();
  }

  /** Returns the lines that move on past a part of the tail. */
  String passing() {
    struct.ensure(Topic.of(layout, slot, Aspect.START));
    if (isInTurn()
        && (part.size().isEmpty()
            || !types.notes().isLeftOut(Topic.of(layout, slot, Aspect.VALUE)))) {
      struct.ensure(Topic.of(layout, slot, Aspect.VALUE));
      return "";
    }
    return ImHexStruct.when(own.condition(), "$ += " + own.room().bare() + ";\n");
  }

  String declaration() {
    Spelled start = own.partStart();
    Optional<Spelled> condition = own.condition();
    String place = isInTurn() ? "" : " @ " + start.bare();
    String lines = ImHexStruct.when(condition, part.isList() ? list(place) : single(place));
    return isInTurn() ? lines : ImHexStruct.tried(lines);
  }

  /** A layout or a list may not fill its size, so it is placed, and the tail goes on after that. */
  private boolean isInTurn() {
    return part.isInTail()
        && (part.size().isEmpty() || (!part.isList() && slot.kind() != Kind.LAYOUT));
  }

  private String single(String place) {
    if (slot.kind() == Kind.LAYOUT) {
      if (isInTurn()) {
        requireEnd();
      }
      return held(own, own::partStart, own::roomEnd, types.idOf(layout, slot) + place + comment());
    }
    Optional<Spelled> size =
        !part.before().isEmpty()
            ? Optional.of(own.lengthBefore(part.before()))
            : slot.kind() == Kind.BYTES ? Optional.of(own.room()) : own.statedSize();
    return inOrder(members -> value(members, own, size, place));
  }

  private String list(String place) {
    if (slot.isPacked()) {
      return "u8 %s[%s]%s%s;\n"
          .formatted(types.idOf(layout, slot), own.room().bare(), place, comment());
    }
    String length = length();
    String member = " %s[%s]%s%s;\n".formatted(types.idOf(layout, slot), length, place, comment());
    ImHexFormulas inner =
        own.in(own.where.from("parent.").at(Spelled.named("index", Spelled.COUNT)));
    if (slot.kind() == Kind.LAYOUT) {
      if (part.each().isEmpty()) {
        requireEnd();
      }
      return (wrapsElements(types, slot)
              ? element(inner, heldElement(inner))
              : types.nameOf(slot.layout().name()))
          + member;
    }
    return inOrder(
        members ->
            members.isPlainNumber(slot) && part.until().isEmpty()
                ? members.value(slot, Optional.of(length), place)
                : element(inner, value(members, inner, inner.stride(), "")) + member);
  }

  private String length() {
    if (part.until().isPresent()) {
      return "while(true)";
    }
    Spelled cursor = Spelled.named("s128($)", Spelled.PLACE);
    return own.knownCount()
        .map(Spelled::bare)
        .orElseGet(
            () ->
                part.before().isEmpty()
                    ? "while(" + own.work(Operator.LESS, cursor, own.roomEnd()).bare() + ")"
                    : "while(!"
                        + own.endsAt(cursor, own.work(Operator.MINUS, own.roomEnd(), cursor)).text()
                        + ")");
  }

  private String heldElement(ImHexFormulas inner) {
    Spelled start = Spelled.named("s128(addressof(this))", Spelled.PLACE);
    Optional<Spelled> each = inner.terms().each().map(inner::spell);
    String lines =
        held(
            inner,
            () -> start,
            () -> each.map(size -> inner.plus(start, size)).orElseGet(inner::roomEnd),
            "value [[inline]]");
    // In a damaged file, elements of no bytes would otherwise never fill their room.
    boolean mayStall = part.count().isEmpty() && slot.layout().size() == 0;
    return (lines.contains("index") ? "s128 index = std::core::array_index();\n" : "")
        + lines
        + each.map(size -> "$ = " + inner.plus(start, size).bare() + ";\n").orElse("")
        + (mayStall ? "if ($ == addressof(this)) break;\n" : "");
  }

  private String element(ImHexFormulas inner, String lines) {
    String end = inner.until().map(test -> "if (" + test.bare() + ") break;\n").orElse("");
    return types.helper("struct", slot.name() + "Element", lines + end);
  }

  /** Declares a value. Text without a size takes all up to its end mark, and that too. */
  private String value(
      ImHexMembers members, ImHexFormulas formulas, Optional<Spelled> size, String place) {
    if (slot.kind() != Kind.TEXT) {
      return members.value(
          slot, size.filter(unused -> slot.kind() == Kind.BYTES).map(Spelled::bare), place);
    }
    int unit = slot.text().unitSize();
    if (size.isPresent()) {
      return members.value(
          slot,
          Optional.of(formulas.work(Operator.DIVIDE, size.get(), formulas.constant(unit)).bare()),
          place);
    }
    String start = part.isList() ? "addressof(this)" : formulas.partStart().text();
    String end = ImHexMembers.literal(slot.text().padding());
    return members.value(
        slot, Optional.of("ended_at(%s, %s, %s)".formatted(start, unit, end)), place);
  }

  /** Declares a layout, after a variable for each value that it is passed. */
  private String held(
      ImHexFormulas formulas, Supplier<Spelled> start, Supplier<Spelled> end, String declarator) {
    Layout held = slot.layout();
    List<String> values = new ArrayList<>();
    for (String parameter : types.contextOf(held)) {
      boolean isStart = parameter.equals(ImHexTypes.FILE_START);
      boolean isOuter = !part.isFile() && !parameter.equals(ImHexTypes.ROOM_END);
      values.add(
          (isOuter
                  ? isStart ? formulas.fileStart() : formulas.fileEnd()
                  : (isStart ? start : end).get())
              .text());
    }
    StringBuilder lines = new StringBuilder();
    for (Topic parameter : types.passedTo(held)) {
      Optional<String> value =
          types.notes().argumentFor(parameter, () -> valueFor(formulas, parameter));
      if (value.isPresent() && types.requests().containsKey(parameter)) {
        // The held layout may read this only where it is there, so it must not fail here.
        String name =
            types
                .membersOf(layout)
                .claim(Identifiers.ascii(slot.name() + "_" + parameter.member()));
        lines
            .append("s128 " + name + " = 0;\n")
            .append(ImHexStruct.tried(name + " = " + value.get() + ";\n"));
        values.add(name);
      } else {
        value.ifPresent(values::add);
      }
    }
    return lines + ImHexTypes.applied(types.nameOf(held.name()), values) + " " + declarator + ";\n";
  }

  private String valueFor(ImHexFormulas formulas, Topic parameter) {
    ImHexFormulas.Request request = types.requests().get(parameter);
    Slot given =
        request == null
            ? parameter.memberOf(slot.layout()).orElseThrow()
            : request.path().steps().get(0).slot();
    Argument argument = formulas.terms().argumentFor(given);
    return request == null
        ? formulas.spell(((Argument.OfValue) argument).value()).text()
        : formulas.answer(request, ((Argument.OfView) argument).path());
  }

  /** Without a size, whatever follows a layout can be read only if all of its tail is. */
  private void requireEnd() {
    if (!slot.layout().tail().isEmpty()) {
      types.notes().need(Topic.of(slot.layout(), Aspect.PASSED));
    }
  }

  private String inOrder(Function<ImHexMembers, String> lines) {
    return slot.takesLayoutOrder()
        ? struct.inOrder(lines)
        : lines.apply(new ImHexMembers(layout, types));
  }

  private String comment() {
    return new ImHexMembers(layout, types).comment(slot);
  }
}
