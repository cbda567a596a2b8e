package dev.slotwise.random.parts;

import dev.slotwise.random.Cell;
import dev.slotwise.random.Claim;
import dev.slotwise.random.Coding;
import dev.slotwise.random.Dice;
import dev.slotwise.random.Encoding;
import dev.slotwise.random.EncodingDrawer;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Limits;
import dev.slotwise.random.Operator;
import dev.slotwise.random.Range;
import dev.slotwise.random.Sign;
import dev.slotwise.random.Spelling;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the layouts of a family from the root down, each with its givens and its head. */
final class FamilyDrawer {
  /** The constants of the enum that a family shares. A sound file also holds the unknown code 4. */
  static final List<Kind.Constant> TAGS =
      List.of(tag("NONE", 0, 0), tag("ONE", 1, 1), tag("SOME", 2, 3));

  private static final int MOST_SHAPES = 6;

  final Dice dice;
  final List<Shape> shapes = new ArrayList<>();
  private final EncodingDrawer encodings;
  private int names;

  FamilyDrawer(Dice dice) {
    this.dice = dice;
    encodings = new EncodingDrawer(dice, this::name, true);
  }

  Shape root() {
    return draw(Optional.empty(), false);
  }

  boolean isFull() {
    return shapes.size() >= MOST_SHAPES;
  }

  /** Returns a new layout for a part to hold, with givens that this holder can pass. */
  Shape heldBy(Shape holder) {
    return draw(Optional.of(holder), false);
  }

  String name(String prefix) {
    return prefix + names++;
  }

  /** Returns any way to store a value that is no layout. */
  Encoding anyEncoding(boolean mayBePacked) {
    return Stream.generate(() -> dice.pick(encodings.draw()))
        .filter(encoding -> mayBePacked || !encoding.cell().packed())
        .findFirst()
        .orElseThrow();
  }

  Encoding encodingFor(Member.Use use) {
    int size =
        switch (use) {
          case AMOUNT -> dice.pick(List.of(1, 1, 1, 2, 4, 8));
          case POINTER -> dice.pick(List.of(2, 2, 4, 8));
          case CHECKSUM -> dice.pick(List.of(1, 2, 4));
          case TAG, OTHER -> 1;
        };
    Kind kind =
        switch (use) {
          case AMOUNT, POINTER, CHECKSUM ->
              new Kind.Whole(size < 4 && dice.oneIn(2) ? Integer.SIZE : Long.SIZE);
          case TAG -> new Kind.Choice("Tag", TAGS, dice.oneIn(2));
          case OTHER -> new Kind.Flag();
        };
    boolean signed =
        size == 8 || (kind instanceof Kind.Whole && use != Member.Use.CHECKSUM && dice.oneIn(3));
    return new Encoding(
        kind, Cell.whole(size, encodings.order(size)), Coding.PLAIN, signed, Limits.NONE);
  }

  static Encoding bytes(int size) {
    return Encoding.plain(new Kind.Raw(), Cell.bytes(size));
  }

  /** Returns a declaration of a value, which states its sign and may be wrapped. */
  Claim.Slot declare(
      String prefix, int offset, List<Integer> counts, Encoding drawn, boolean mayBeAbsent) {
    Kind kind = drawn.kind();
    boolean hasSign =
        drawn.coding().takesSign()
            && Stream.of(Kind.Whole.class, Kind.Scaled.class, Kind.Time.class, Kind.Choice.class)
                .anyMatch(type -> type.isInstance(kind));
    Sign sign = !hasSign ? Sign.UNSTATED : drawn.signed() ? Sign.SIGNED : Sign.UNSIGNED;
    Encoding encoding = drawn;
    Spelling.Wrapper wrapper = Spelling.Wrapper.NONE;
    if (mayBeAbsent && kind instanceof Kind.Choice choice) {
      encoding =
          new Encoding(
              new Kind.Choice(choice.name(), choice.constants(), true),
              drawn.cell(),
              drawn.coding(),
              drawn.signed(),
              drawn.limits());
    } else if (mayBeAbsent || (drawn.mayBeEmpty() && dice.oneIn(3))) {
      boolean hasOwn = mayBeAbsent && kind.javaType().matches("int|long|double") && dice.oneIn(2);
      wrapper = hasOwn ? Spelling.Wrapper.PRIMITIVE_OPTIONAL : Spelling.Wrapper.OPTIONAL;
    }
    boolean inRecord =
        wrapper != Spelling.Wrapper.PRIMITIVE_OPTIONAL
            && !(kind instanceof Kind.Raw || kind instanceof Kind.Choice)
            && dice.oneIn(12);
    Spelling spelling =
        new Spelling(
            sign, inRecord ? Optional.of(name("Wrapped")) : Optional.empty(), wrapper, false);
    return new Claim.Slot(
        name(prefix), offset, counts, encoding, spelling, false, Optional.empty());
  }

  /** With {@code forSlot}, the layout gets neither a tail nor givens. */
  private Shape draw(Optional<Shape> holder, boolean forSlot) {
    Shape shape = new Shape(name("Shape"));
    boolean isRoot = shapes.isEmpty();
    shapes.add(shape);
    shape.order = dice.pick(EncodingDrawer.ORDERS);
    boolean isEmpty = holder.isPresent() && dice.oneIn(6);
    boolean isPlain = !isRoot && !isEmpty && dice.oneIn(6);
    for (int i = isPlain ? 0 : dice.between(isEmpty ? 1 : 0, 4); i > 0; i--) {
      holder.ifPresent(giver -> addGiven(shape, giver));
    }
    if (!isEmpty) {
      addHead(shape, isPlain);
    }
    if (isRoot && dice.oneIn(2)) {
      new PartDrawer(this, shape).addRoom();
    }
    for (int i = isPlain ? 0 : isRoot ? dice.between(6, 9) : dice.between(1, 3); i > 0; i--) {
      new PartDrawer(this, shape).add(!forSlot);
    }
    finish(shape);
    return dice.oneIn(isRoot ? 4 : 8) ? refine(shape, true) : shape;
  }

  private Shape refine(Shape parent, boolean mayNarrow) {
    Shape shape = new Shape(name("Refined"), parent);
    shapes.add(shape);
    dice.any(
            parent.all(Member.Role.PART).stream()
                .filter(part -> part.held.filter(Shape::isMeasurable).isPresent())
                .toList())
        .filter(part -> mayNarrow)
        .ifPresent(
            part -> shape.narrowed.put(part, refine(parent.heldBy(part).orElseThrow(), false)));
    new PartDrawer(this, shape).add(false);
    shape.isFinished = true;
    return shape;
  }

  private void addGiven(Shape shape, Shape holder) {
    Optional<Member> namesake =
        dice.any(
                holder.members.stream()
                    .filter(
                        member -> !member.loops && !member.hasElements() && member.when.isEmpty())
                    .filter(
                        member ->
                            member.held.isPresent()
                                || member.kind() instanceof Kind.Flag
                                || EnumSet.range(Member.Use.AMOUNT, Member.Use.TAG)
                                    .contains(member.use))
                    .filter(
                        member ->
                            shape.members.stream()
                                .noneMatch(own -> own.name().equals(member.name())))
                    .toList())
            .filter(any -> dice.oneIn(3));
    Member.Use use =
        namesake
            .map(member -> member.use)
            .orElse(
                dice.pick(
                    List.of(
                        Member.Use.AMOUNT,
                        Member.Use.AMOUNT,
                        Member.Use.POINTER,
                        Member.Use.TAG,
                        Member.Use.OTHER,
                        Member.Use.OTHER,
                        Member.Use.OTHER,
                        Member.Use.OTHER)));
    Optional<Shape> held =
        namesake.isPresent()
            ? namesake.get().held
            : Optional.of(holder.parent.orElse(holder))
                .filter(any -> use == Member.Use.OTHER && !dice.oneIn(3));
    Kind kind =
        switch (use) {
          case AMOUNT -> new Kind.Whole(dice.pick(List.of(8, 16, 32, 64)));
          case POINTER -> new Kind.Whole(dice.pick(List.of(16, 32, 64)));
          case TAG -> new Kind.Choice("Tag", TAGS, dice.oneIn(2));
          case CHECKSUM, OTHER -> held.isPresent() ? new Kind.Raw() : new Kind.Flag();
        };
    Member given =
        unstored(Member.Role.GIVEN, use, namesake.map(Member::name).orElse(name("given")), kind);
    given.held = held;
    shape.members.add(given);
  }

  private void addHead(Shape shape, boolean isPlain) {
    if (dice.oneIn(3)) {
      shape.magic =
          List.of(dice.between(0, 255), dice.between(0, 255)).subList(0, dice.between(1, 2));
      shape.size = shape.magic.size();
    }
    Member first =
        addSlot(
            shape,
            Member.Use.AMOUNT,
            List.of(),
            Encoding.plain(new Kind.Whole(Integer.SIZE), Cell.bytes(1)));
    if (dice.oneIn(4)) {
      shape.bigEndianWhen = Optional.of(orderOf(shape, first));
    }
    for (Member.Use use : Member.Use.values()) {
      if (dice.oneIn(use == Member.Use.POINTER ? 1 : 3)) {
        addSlot(
            shape,
            use,
            use == Member.Use.AMOUNT && dice.oneIn(2) ? List.of(3) : List.of(),
            encodingFor(use));
      }
    }
    if (dice.oneIn(4)) {
      addSlot(shape, Member.Use.OTHER, List.of(), anyEncoding(false));
    }
    if (!isPlain && dice.oneIn(shapes.size() == 1 ? 2 : 10)) {
      addSlot(shape, Member.Use.OTHER, List.of(), bytes(dice.between(20, 40))).isRoomy = true;
    }
    if (!isPlain && !isFull() && dice.oneIn(6)) {
      Shape nested = draw(Optional.empty(), true);
      addSlot(shape, Member.Use.OTHER, dice.oneIn(3) ? List.of(2) : List.of(), bytes(nested.size))
              .held =
          Optional.of(nested);
    }
  }

  /** Draws a {@code bigEndianWhen}, of which one kind fails for some files. */
  private Formula orderOf(Shape shape, Member oneByte) {
    Formula number = Trail.to(oneByte).read();
    return shape.all(Member.Role.GIVEN).stream()
        .filter(given -> given.kind() instanceof Kind.Flag)
        .map(given -> Trail.to(given).read())
        .findFirst()
        .orElse(
            (dice.oneIn(3) ? Formula.of(4).join(Operator.DIVIDE, number) : number)
                .join(Operator.GREATER, 1));
  }

  private Member addSlot(Shape shape, Member.Use use, List<Integer> counts, Encoding encoding) {
    Member slot =
        new Member(Member.Role.SLOT, use, declare("slot", shape.size, counts, encoding, false));
    shape.members.add(slot);
    shape.size += slot.slot.size();
    return slot;
  }

  /** Adds what may read any part: the head's checksum, derived values and an overlay. */
  private void finish(Shape shape) {
    FormulaDrawer formulas = new FormulaDrawer(dice, shape, false, 2);
    for (Member slot : shape.all(Member.Role.SLOT)) {
      if (slot.use == Member.Use.CHECKSUM) {
        slot.checksum = Optional.of(formulas.digest());
      }
    }
    for (int i = shape.hasParts() ? dice.between(0, 3) : 0; i > 0; i--) {
      boolean isTruth = dice.oneIn(4);
      Kind kind = isTruth ? new Kind.Flag() : new Kind.Whole(dice.oneIn(6) ? Byte.SIZE : Long.SIZE);
      Member derived = unstored(Member.Role.DERIVED, Member.Use.OTHER, name("derived"), kind);
      derived.derivation = Optional.of(isTruth ? formulas.truth() : formulas.measure());
      shape.members.add(derived);
    }
    if (shape.hasParts() && shape.size > 0 && dice.oneIn(6)) {
      Claim.Slot slot =
          declare(
              "slot",
              dice.between(0, shape.size - 1),
              List.of(),
              encodingFor(Member.Use.OTHER),
              true);
      Member overlay = new Member(Member.Role.SLOT, Member.Use.OTHER, slot);
      overlay.isOverlay = true;
      overlay.when = Optional.of(formulas.truth());
      shape.members.add(overlay);
    }
    shape.isFinished = true;
  }

  private static Member unstored(Member.Role role, Member.Use use, String name, Kind kind) {
    Encoding encoding = Encoding.plain(kind, Cell.bytes(1));
    return new Member(
        role,
        use,
        new Claim.Slot(name, 0, List.of(), encoding, Spelling.BARE, false, Optional.empty()));
  }

  private static Kind.Constant tag(String name, int first, int last) {
    return new Kind.Constant(
        name, List.of(new Range(BigInteger.valueOf(first), BigInteger.valueOf(last))));
  }
}
