package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;
import dev.slotwise.random.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Walks a file with the oracle, level by level, and lists what to ask about it. */
final class Probes {
  private static final int MOST_LAYOUTS = 24;
  private static final int FIRST_ELEMENTS = 3;

  private record Reached(Optional<Way> way, Opened view) {}

  private final List<Probe> probes = new ArrayList<>();
  private final List<Reached> reached = new ArrayList<>();

  private Probes() {}

  static List<Probe> of(Opened root) {
    Probes walk = new Probes();
    walk.reached.add(new Reached(Optional.empty(), root));
    for (int i = 0; i < Math.min(MOST_LAYOUTS, walk.reached.size()); i++) {
      Reached next = walk.reached.get(i);
      next.view
          .shape()
          .members
          .forEach(member -> walk.member(Way.to(next.way, next.view.shape(), member), next.view));
    }
    walk.dive();
    return walk.probes;
  }

  static Value outcome(Supplier<Value> work) {
    return FileError.attempt(work).orElse(new Value.Thrown());
  }

  private void member(Way way, Opened view) {
    Member member = way.member();
    Value has = outcome(() -> new Value.Flag(view.has(member)));
    if (member.when.isPresent()) {
      add(way, Probe.Ask.HAS, has);
    }
    if (member.checksum.isPresent()) {
      add(way, Probe.Ask.MATCHES, new Value.Flag(Sealing.matches(view, member)));
    }
    if (member.role == Member.Role.PART && !way.passesAGiven()) {
      add(way, Probe.Ask.PART_START, outcome(() -> Probe.number(view.startOf(member))));
      add(way, Probe.Ask.PART_END, outcome(() -> Probe.number(view.extentOf(member).end())));
    }
    if (member.hasElements()) {
      list(way, Walk.of(view, member));
    } else if (has.equals(new Value.Flag(false))) {
      add(way, Probe.Ask.VALUE, new Value.Empty());
    } else {
      FileError.attempt(() -> view.item(member))
          .ifPresentOrElse(
              item -> item(way, item), () -> add(way, Probe.Ask.VALUE, new Value.Thrown()));
    }
  }

  private void list(Way way, Walk walk) {
    List<Item> items = walk.items();
    if (way.member().isList) {
      int looped =
          (int) items.stream().takeWhile(item -> !(valueOf(item) instanceof Value.Thrown)).count();
      add(way, Probe.Ask.COUNT, outcome(() -> Probe.number(walk.size())));
      add(way, Probe.Ask.READABLE, Probe.number(items.size()));
      add(way, Probe.Ask.LOOPED, Probe.looped(looped, walk.isBroken() || looped < items.size()));
      add(way.element(items.size()), Probe.Ask.IS_OUTSIDE, new Value.Flag(!walk.isBroken()));
      if (!walk.isBroken() || !items.isEmpty()) {
        add(way, Probe.Ask.IS_EMPTY, new Value.Flag(items.isEmpty()));
      }
    }
    IntStream.range(0, items.size())
        .filter(i -> i < FIRST_ELEMENTS || i == items.size() - 1)
        .forEach(i -> item(way.element(i), items.get(i)));
  }

  private void item(Way way, Item item) {
    Member member = item.member;
    Value value = valueOf(item);
    probes.add(new Probe(way, Probe.Ask.VALUE, value, Optional.of(item)));
    if (member.role == Member.Role.GIVEN && member.use == Member.Use.TAG) {
      add(way, Probe.Ask.CODE, Probe.number(item.number()));
    }
    if (!value.isNone() && member.role == Member.Role.PART && !member.cell().packed()) {
      add(way, Probe.Ask.START, Probe.number(item.room.start()));
    }
    if (value.isNone() || member.held.isEmpty()) {
      return;
    }
    Opened view = item.open();
    if (member.held.get().hasParts()) {
      add(way, Probe.Ask.BYTE_SIZE, outcome(() -> Probe.number(view.extent().size())));
    }
    if (member.role == Member.Role.GIVEN) {
      // One value shows which view was passed.
      view.shape().members.stream()
          .filter(Member::holdsInteger)
          .filter(member.held.get().members::contains)
          .limit(1)
          .forEach(first -> member(Way.to(Optional.of(way), view.shape(), first), view));
    } else {
      reached.add(new Reached(Optional.of(way), view));
    }
  }

  /** Goes round the first circle of one layout, until the file is nested too deep. */
  private void dive() {
    for (Reached from : reached.subList(0, Math.min(MOST_LAYOUTS, reached.size()))) {
      Optional<Member> part = pointerToItself(from.view);
      if (part.isPresent()) {
        dive(from, part.get());
        return;
      }
    }
  }

  private void dive(Reached from, Member part) {
    Way whole = Way.to(from.way, from.view.shape(), part);
    Way way = part.isList ? whole.element(0) : whole;
    Optional<Opened> next = follow(from.view, part);
    if (next.isPresent()) {
      dive(new Reached(Optional.of(way), next.get()), part);
    } else if (from.view.depth() == Item.DEEPEST && !isEmpty(from.view, part)) {
      add(from.way.orElseThrow(), Probe.Ask.VALUE, new Value.Flag(true));
      add(way, Probe.Ask.VALUE, new Value.Thrown());
    }
  }

  /** Returns a part that holds this very layout again, with the same givens. */
  private static Optional<Member> pointerToItself(Opened view) {
    return view.shape().all(Member.Role.PART).stream()
        .filter(
            part ->
                view.shape().heldBy(part).equals(Optional.of(view.shape())) && part.at.isPresent())
        .filter(
            part ->
                follow(view, part)
                    .filter(
                        held ->
                            held.start() == view.start()
                                && held.numbersGiven().equals(view.numbersGiven()))
                    .isPresent())
        .findFirst();
  }

  private static boolean isEmpty(Opened view, Member part) {
    return FileError.attempt(() -> part.isList ? Walk.of(view, part).size() == 0 : !view.has(part))
        .orElse(false);
  }

  private static Optional<Opened> follow(Opened view, Member part) {
    return FileError.attempt(
        () ->
            (part.isList ? Walk.elementOf(Walk.of(view, part).items(), 0) : view.item(part))
                .open());
  }

  private static Value valueOf(Item item) {
    return outcome(
        () ->
            item.member.held.isPresent()
                ? new Value.Flag(item.open().hasItsMagic())
                : item.value().orElse(item.member.none()));
  }

  private void add(Way way, Probe.Ask ask, Value answer) {
    probes.add(new Probe(way, ask, answer, Optional.empty()));
  }
}
