package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Works out where the parts of a file lie, how large they are and how many elements they have. A
 * subclass supplies what its target learns only by reading.
 */
abstract class PlaceFormulas extends FileFormulas {
  PlaceFormulas(Dialect dialect, Layout layout, Context where) {
    super(dialect, layout, where);
  }

  @Override
  abstract PlaceFormulas in(Context other);

  /** Returns where a part of the tail starts. */
  abstract Spelled startInTail(Slot part);

  /** Returns the room that is left there. */
  abstract Spelled restInTail(Slot part);

  /** Returns the size of a part that states none, once the target has read it. */
  abstract Spelled measured(Slot part);

  /** Returns the number of elements that the target has read. */
  abstract Spelled counted(Slot list);

  /** Returns the formula for an aspect of one of the layout's own members. */
  final Spelled define(Slot slot, Aspect aspect) {
    PlaceFormulas own = in(where.placing(slot));
    return switch (aspect) {
      case VALUE -> own.spell(Expressions.derivation(layout, slot).orElseThrow());
      case HAS -> own.condition().orElseThrow();
      case START -> own.partStart();
      case SIZE -> own.statedSize().orElseGet(() -> own.measured(slot));
      case EACH -> own.stride().orElseThrow();
      case COUNT -> {
        Spelled count = own.knownCount().orElseGet(() -> own.counted(slot));
        yield own.condition().map(test -> choose(test, count, constant(0))).orElse(count);
      }
      default -> throw new IllegalArgumentException(aspect + " has no formula");
    };
  }

  @Override
  final Spelled partStart() {
    if (part().part().isInTail()) {
      return startInTail(part());
    }
    Spelled base = terms().in().map(this::start).orElseGet(this::fileStart);
    return plus(base, terms().at().map(this::spell).orElse(constant(0))).within(Spelled.PLACE);
  }

  @Override
  final Spelled rest() {
    if (part().part().isInTail()) {
      return restInTail(part());
    }
    Spelled whole =
        terms().in().map(this::size).orElseGet(() -> work(Operator.MINUS, fileEnd(), fileStart()));
    return work(Operator.MINUS, whole, terms().at().map(this::spell).orElse(constant(0)))
        .within(Spelled.PLACE);
  }

  /** Returns the part's {@code size}, or for a packed list what its elements take. */
  final Optional<Spelled> statedSize() {
    Optional<Spelled> size = terms().size().map(term -> spell(term).within(Spelled.PLACE));
    if (size.isPresent() || !part().isPacked()) {
      return size;
    }
    return Optional.of(
        terms()
            .count()
            .map(
                count ->
                    work(
                        Operator.TIMES,
                        spell(count).within(Spelled.COUNT),
                        constant(part().width().bits())))
            .map(
                bits ->
                    work(Operator.DIVIDE, plus(bits, constant(Byte.SIZE - 1)), constant(Byte.SIZE)))
            .orElseGet(this::rest));
  }

  final Spelled room() {
    return statedSize().orElseGet(this::rest);
  }

  /** Returns the bytes from one element to the next, if that is the same for all. */
  final Optional<Spelled> stride() {
    return terms()
        .each()
        .map(each -> spell(each).within(Spelled.PLACE))
        .or(
            () ->
                Optional.of(part())
                    .filter(PlaceFormulas::isStrided)
                    .map(list -> constant(list.layout().size())));
  }

  /** Returns the number of elements, if that can be told without reading them. */
  final Optional<Spelled> knownCount() {
    if (!part().part().fillsRoom()) {
      return terms().count().map(count -> spell(count).within(Spelled.COUNT));
    }
    if (part().isPacked()) {
      Spelled bits = work(Operator.TIMES, room(), constant(Byte.SIZE));
      return Optional.of(work(Operator.DIVIDE, bits, constant(part().width().bits())));
    }
    // An empty room has no elements, even if each would take no bytes.
    return stride()
        .map(each -> each.min().signum() > 0 ? each : work(Operator.MAX, each, constant(1)))
        .map(each -> work(Operator.DIVIDE, room(), each));
  }

  /** Returns whether a list that ends {@code before} some bytes ends at a place. */
  final Spelled endsAt(Spelled place, Spelled left) {
    List<Integer> before = part().part().before();
    Spelled fits = work(Operator.AT_LEAST, left, constant(before.size()));
    return logic(
        Operator.OR,
        work(Operator.AT_MOST, left, constant(0)),
        logic(Operator.AND, fits, holds(place, before)));
  }

  /** Returns the bytes that the part has before some others, or else all of its room. */
  final Spelled lengthBefore(List<Integer> bytes) {
    Spelled unit = constant(part().kind() == Kind.TEXT ? part().text().unitSize() : 1);
    Spelled steps =
        search(
            inner -> {
              Spelled offset = inner.work(Operator.TIMES, inner.index(), unit);
              Spelled end = inner.plus(offset, constant(bytes.size()));
              return logic(
                  Operator.OR,
                  inner.work(Operator.GREATER, end, inner.rest()),
                  inner.holds(inner.plus(inner.partStart(), offset), bytes));
            });
    Spelled length = work(Operator.TIMES, steps, unit);
    return choose(
        work(Operator.GREATER, plus(length, constant(bytes.size())), rest()), rest(), length);
  }

  @Override
  Spelled start(SlotPath path) {
    if (isPlacedByItself(path)) {
      return ofLayout(path, Aspect.START);
    }
    Slot slot = path.slot();
    Spelled first =
        slot.isPart()
            ? aspect(path, Aspect.START, Spelled.PLACE)
            : plus(start(outer(path)), constant(slot.span().offset()));
    return indexOf(path)
        .map(index -> plus(first, work(Operator.TIMES, index, strideOf(path))))
        .orElse(first);
  }

  @Override
  Spelled size(SlotPath path) {
    if (!path.steps().isEmpty() && path.slot().isStored()) {
      Slot slot = path.slot();
      if (path.last().isWhole()) {
        OptionalInt size =
            !slot.isPart()
                ? OptionalInt.of(slot.span().size())
                : slot.isList() ? OptionalInt.empty() : slot.part().constantSize();
        return size.isPresent()
            ? constant(size.getAsInt())
            : aspect(path, Aspect.SIZE, Spelled.PLACE);
      }
      if (!slot.isPart()) {
        int elements = path.last().isComplete() ? 1 : slot.countAfter(path.last().indexes().size());
        return constant((long) elements * slot.elementSize());
      }
      if (isStrided(slot)) {
        return strideOf(path);
      }
    }
    return ofLayout(path, Aspect.SIZE);
  }

  private Spelled strideOf(SlotPath path) {
    Slot slot = path.slot();
    if (!slot.isPart()) {
      return constant(slot.elementSize());
    }
    if (slot.part().each().isEmpty()) {
      return constant(slot.layout().size());
    }
    OptionalInt size = slot.part().constantSize();
    return size.isPresent() ? constant(size.getAsInt()) : aspect(path, Aspect.EACH, Spelled.PLACE);
  }

  /** Returns the start or the size of the layout that a path leads to. */
  final Spelled ofLayout(SlotPath path, Aspect aspect) {
    boolean isOwn = path.steps().isEmpty();
    if (!isOwn && path.slot().kind() != Kind.LAYOUT) {
      throw new LeftOut("it asks where an element of " + path.slot().name() + " lies");
    }
    Layout found = isOwn ? layout : path.slot().layout();
    return aspect == Aspect.SIZE && found.tail().isEmpty()
        ? constant(found.size())
        : Spelled.named(
            viewOf(path) + nameOf(found, Topic.of(found, aspect), isOwn), Spelled.PLACE);
  }

  /** Returns whether a path's start cannot be worked out from that of what holds it. */
  static boolean isPlacedByItself(SlotPath path) {
    return path.steps().isEmpty()
        || path.last().isIt()
        || path.slot().isGiven()
        || (path.slot().isList() && !path.last().isWhole() && !isStrided(path.slot()));
  }

  static boolean isStrided(Slot list) {
    return list.part().each().isPresent()
        || (list.kind() == Kind.LAYOUT && list.layout().tail().isEmpty());
  }
}
