package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.Name;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;

/** Turns the members of one struct into slots, a part and gaps. */
final class Draft {
  private final LayoutBuilder layout;
  private final Sources sources;
  private final BitSlots bitSlots;
  private final Names names = new Names();

  Draft(LayoutBuilder layout, Sources sources, BitSlots bitSlots) {
    this.layout = layout;
    this.sources = sources;
    this.bitSlots = bitSlots;
  }

  void add(Member member, Reading reading) {
    if (member.isBitField() && member.size() > Long.BYTES) {
      List<Member> halves = bitSlots.halvesOf(member);
      for (int i = 0; i < halves.size(); i++) {
        Member half = halves.get(i);
        String which = i == 0 ? "low" : "high";
        String note =
            "The %s %s of %s, which spans more than 8 bytes."
                .formatted(which, Phrases.counted(half.place().bits(), "bit"), member.name());
        add(member.name() + "_" + which, half, Reading.integer(half, note));
      }
    } else {
      add(Filler.withoutOrdinal(member.name()), member, reading.within(Limits.DIMENSIONS, member));
    }
  }

  /** Adds a flexible member, which takes the rest of the room since C does not say its length. */
  void addTail(Member member, Reading nested) {
    Reading reading = nested.within(1, member);
    Name name = nameOf(member.name(), member, reading);
    Kind kind = reading.type().kind();
    boolean isList = !reading.lengths().isEmpty();
    PartBuilder place = isList ? Part.list() : Part.single();
    if (isList && kind != Kind.LAYOUT) {
      List<Long> all = member.type().lengths();
      place.each(
          Long.toString(member.elementSize() * (kind == Kind.TEXT ? all.get(all.size() - 1) : 1)));
    } else if (kind == Kind.TEXT) {
      place.size("rest()");
    }
    ValueType type = kind == Kind.BYTES ? new BufferType() : reading.type();
    layout.slot(
        reading
            .shape(Slot.part(name.java(), type, place), member, true)
            .doc(docOf(name, member, reading)));
  }

  Layout build() {
    Layout bare = layout.build();
    List<Span> owned =
        bare.slots().stream().filter(slot -> !slot.overlay()).map(Slot::span).toList();
    bare.span().without(owned).forEach(gap -> layout.gap(gap.offset(), gap.size()));
    return layout.build();
  }

  private void add(String original, Member member, Reading reading) {
    Name name = nameOf(original, member, reading);
    Optional<BitSlots.Bits> bits = Optional.of(member).filter(Member::isBitField).map(bitSlots::of);
    Span span = bits.map(BitSlots.Bits::span).orElseGet(member::span);
    SlotBuilder slot = Slot.builder(name.java(), span.offset(), span.size(), reading.type());
    bits.ifPresent(found -> slot.mask(found.mask()));
    layout.slot(
        reading
            .shape(slot, member, false)
            .overlay(member.isOverlay())
            .doc(docOf(name, member, reading)));
  }

  private Name nameOf(String original, Member member, Reading reading) {
    if (reading.type().kind() == Kind.ENUM) {
      return names.member(original, Names.Extra.CODE);
    }
    return member.isHalfFloat() ? names.member(original, Names.Extra.RAW) : names.member(original);
  }

  private String docOf(Name name, Member member, Reading reading) {
    return name.doc(sources.commentOn(member.node().extent()) + "\n\n" + reading.note());
  }
}
