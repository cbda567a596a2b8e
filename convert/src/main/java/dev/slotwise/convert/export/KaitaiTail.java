package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Leads Kaitai's {@code seq} through a tail. The bindings find a part when it is asked for, but
 * Kaitai reads these at once and in turn, so it must not be asked for one that it has yet to reach.
 */
record KaitaiTail(KaitaiFormulas formulas, KaitaiType type) {
  private static final Set<Aspect> READ_FROM_FILE =
      EnumSet.of(Aspect.VALUE, Aspect.STORED, Aspect.NUMBER, Aspect.FROM, Aspect.TO);

  /** Adds each part that can be read in turn, and returns their names. */
  Set<String> add(Function<Slot, Keys> about) {
    Layout layout = formulas.layout;
    Notes notes = formulas.types.notes();
    Set<String> added = new HashSet<>();
    Optional<String> lost = Optional.empty();
    for (Slot slot : layout.tail()) {
      KaitaiPart part = new KaitaiPart(formulas, type, slot);
      if (lost.isPresent()) {
        notes.leaveOut(Topic.of(layout, slot, Aspect.VALUE), lost.get());
      }
      mark(slot, Aspect.FROM, lost);
      if (lost.isEmpty()) {
        if (inTurn(
            slot,
            Aspect.IN_TURN,
            () -> part.add(KaitaiStruct.shown(slot), true, about.apply(slot)))) {
          added.add(slot.name());
        } else if (!inTurn(slot, Aspect.PASSED, part::skip)) {
          lost = Optional.of("it follows " + slot.name() + ", whose end Kaitai cannot find");
          notes.leaveOut(Topic.of(layout, Aspect.PASSED), lost.get());
        }
      }
      mark(slot, Aspect.TO, lost);
    }
    return added;
  }

  /** Gives up on something that reads a part which may still be under way when it is worked out. */
  void requireReady(Topic topic) {
    Layout layout = formulas.layout;
    Set<Topic> reads = formulas.types.notes().allReadBy(topic);
    boolean looksUp =
        reads.stream()
            .flatMap(read -> memberOf(read).stream())
            .anyMatch(member -> member.isGiven() && member.kind() == Kind.LAYOUT);
    int turn = memberOf(topic).map(layout.tail()::indexOf).orElse(Integer.MAX_VALUE);
    for (Topic read : reads) {
      Optional<Slot> part =
          memberOf(read)
              .filter(member -> member.isPart() && READ_FROM_FILE.contains(read.aspect()));
      if (part.isPresent()) {
        int itsTurn = read.layout().equals(layout.name()) ? layout.tail().indexOf(part.get()) : -1;
        boolean isLater = itsTurn > turn || (itsTurn == turn && read.aspect() != Aspect.FROM);
        if (isLater || (looksUp && waitsForThis(layoutOf(read), part.get(), read.aspect()))) {
          throw new LeftOut("it needs " + read.member() + " before Kaitai has read that");
        }
      }
    }
  }

  private boolean inTurn(Slot slot, Aspect aspect, Runnable work) {
    Topic topic = Topic.of(formulas.layout, slot, aspect);
    return formulas
        .types
        .notes()
        .attempt(
            topic,
            () -> {
              work.run();
              requireReady(topic);
            });
  }

  /** Returns whether a part of a holder is done only once a layout such as this one is read. */
  private boolean waitsForThis(Layout holder, Slot part, Aspect aspect) {
    int earlier = holder.tail().indexOf(part) + (aspect == Aspect.FROM ? 0 : 1);
    return (part.part().isInTail() ? holder.tail().subList(0, earlier) : List.of(part))
        .stream()
            .filter(member -> member.kind() == Kind.LAYOUT)
            .filter(
                member ->
                    !part.part().isInTail() || member.equals(part) || isReadAtOnce(holder, member))
            .flatMap(member -> member.layout().reachable(KaitaiTail::isInSeq).stream())
            .anyMatch(reached -> reached.name().equals(formulas.layout.name()));
  }

  private boolean isReadAtOnce(Layout holder, Slot part) {
    return !formulas.types.notes().isLeftOut(Topic.of(holder, part, Aspect.IN_TURN));
  }

  private static boolean isInSeq(Slot member) {
    return member.isPart() ? member.part().isInTail() : member.isStored();
  }

  private void mark(Slot slot, Aspect side, Optional<String> lost) {
    KaitaiTypes types = formulas.types;
    Topic topic = Topic.of(formulas.layout, slot, side);
    if (lost.isPresent()) {
      types.notes().leaveOut(topic, lost.get());
    } else if (types.notes().isWanted(topic)) {
      type.field(types.idOf(topic), Keys.of("type", types.keeping("_io.pos")));
    }
  }

  private Optional<Slot> memberOf(Topic topic) {
    return topic.memberOf(layoutOf(topic));
  }

  private Layout layoutOf(Topic topic) {
    return formulas.types.catalogue().innermostFirst().stream()
        .filter(layout -> layout.name().equals(topic.layout()))
        .findFirst()
        .orElseThrow();
  }
}
