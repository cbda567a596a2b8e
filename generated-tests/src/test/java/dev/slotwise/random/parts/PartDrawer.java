package dev.slotwise.random.parts;

import dev.slotwise.random.Dice;
import dev.slotwise.random.Encoding;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Operator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws one part of a layout: what it holds, where it lies and how it ends. */
final class PartDrawer {
  private final FamilyDrawer family;
  private final Dice dice;
  private final Shape shape;
  private final FormulaDrawer formulas;

  PartDrawer(FamilyDrawer family, Shape shape) {
    this.family = family;
    this.shape = shape;
    dice = family.dice;
    formulas = new FormulaDrawer(dice, shape, true, 2);
  }

  void add(boolean mayBeInTail) {
    Optional<Shape> held = dice.between(1, 7) <= 3 ? layoutToHold() : Optional.empty();
    boolean isList = dice.between(1, 5) <= 2;
    boolean goesRound = held.filter(layout -> !layout.isMeasurable()).isPresent();
    boolean isConditional = dice.oneIn(4) || (goesRound && !isList && !dice.oneIn(4));
    Member part = declare(held.isPresent(), isList, isConditional && !isList);
    part.held = held;
    part.isList = isList;
    part.isBuffer = part.holdsBytes() && !dice.oneIn(3);
    part.isFile = held.isPresent() && dice.oneIn(6);
    part.when = isConditional ? Optional.of(formulas.truth()) : Optional.empty();
    // A layout that always held itself in its tail could never be measured.
    place(part, mayBeInTail && (!goesRound || isList || isConditional));
    part.loops = goesRound || part.after.filter(previous -> previous.loops).isPresent();
    if (isList) {
      shapeList(part);
    } else {
      shapeOne(part);
    }
    held.ifPresent(layout -> layout.all(Member.Role.GIVEN).forEach(given -> pass(part, given)));
    if (part.use == Member.Use.CHECKSUM) {
      FormulaDrawer sums = new FormulaDrawer(dice, shape, false, 1);
      part.checksum = Optional.of(sums.digest().join(Operator.XOR, dice.between(0, 9)));
      part.checksumWhen = dice.oneIn(5) ? Optional.of(sums.truth()) : Optional.empty();
    }
    shape.members.add(part);
  }

  /** Adds some bytes for later parts to lie in. */
  void addRoom() {
    Member part =
        new Member(
            Member.Role.PART,
            Member.Use.OTHER,
            family.declare("part", 0, List.of(), FamilyDrawer.bytes(1), false));
    part.at =
        dice.oneIn(2)
            ? Optional.of(new FormulaDrawer(dice, shape, false, 0).pointer())
            : Optional.empty();
    part.isRoomy = true;
    part.isBuffer = true;
    part.size = Optional.of(formulas.length(40));
    shape.members.add(part);
  }

  /** Returns a new layout, or else one whose givens can be passed: this one, perhaps. */
  private Optional<Shape> layoutToHold() {
    if (!family.isFull() && !dice.oneIn(4)) {
      return Optional.of(family.heldBy(shape));
    }
    return dice.any(
        (dice.oneIn(3) ? List.of(shape) : family.shapes)
            .stream()
                .filter(
                    layout ->
                        layout.all(Member.Role.GIVEN).stream()
                            .flatMap(given -> given.held.stream())
                            .allMatch(type -> shape.isA(type) || !holdersOf(type).isEmpty()))
                .toList());
  }

  private List<Member> holdersOf(Shape type) {
    return shape.members.stream()
        .filter(member -> !member.loops && member.held.filter(held -> held.isA(type)).isPresent())
        .toList();
  }

  private Member declare(boolean holdsLayout, boolean isList, boolean mayBeAbsent) {
    int sort = holdsLayout ? 1 : dice.between(1, 17);
    Member.Use use =
        switch (sort) {
          case 4, 5 -> Member.Use.AMOUNT;
          case 6 -> dice.pick(List.of(Member.Use.POINTER, Member.Use.TAG));
          case 7, 8 -> isList ? Member.Use.AMOUNT : Member.Use.CHECKSUM;
          default -> Member.Use.OTHER;
        };
    Predicate<Encoding> suits =
        drawn ->
            switch (sort) {
              case 9, 10, 12 -> drawn.kind() instanceof Kind.Text;
              case 11 -> drawn.cell().packed() == isList;
              default -> !drawn.kind().javaType().matches("String|byte\\[]");
            };
    Encoding encoding =
        sort <= 3
            ? FamilyDrawer.bytes(1)
            : use != Member.Use.OTHER
                ? family.encodingFor(use)
                : Stream.generate(() -> family.anyEncoding(isList))
                    .filter(suits)
                    .findFirst()
                    .orElseThrow();
    return new Member(
        Member.Role.PART, use, family.declare("part", 0, List.of(), encoding, mayBeAbsent));
  }

  private void place(Member part, boolean mayBeInTail) {
    Optional<Member> last = shape.lastOfTail();
    FormulaDrawer places = new FormulaDrawer(dice, shape, false, 2);
    Optional<Trail> inAGiven =
        dice.any(shape.all(Member.Role.GIVEN).stream().filter(one -> one.held.isPresent()).toList())
            .flatMap(
                given ->
                    places.find(Optional.of(Trail.to(given)), member -> member.isRoomy, true, 2))
            .filter(any -> dice.oneIn(2));
    if (mayBeInTail
        && inAGiven.isEmpty()
        && last.filter(PartDrawer::takesAllRoom).isEmpty()
        && !dice.oneIn(3)) {
      part.after = last;
      return;
    }
    part.in = inAGiven;
    if (inAGiven.isEmpty() && dice.oneIn(2)) {
      part.in = dice.oneIn(16) ? places.withBytes() : places.element(member -> member.isRoomy);
    }
    if (part.in.isEmpty() || dice.oneIn(4)) {
      part.at = Optional.of(part.in.isEmpty() ? places.pointer() : places.amount());
    }
    part.isOverlay = dice.oneIn(4);
  }

  private static boolean takesAllRoom(Member part) {
    boolean isOpen = part.isList ? part.count.isEmpty() && part.until.isEmpty() : part.holdsBytes();
    return isOpen && part.size.isEmpty() && part.before.isEmpty();
  }

  private void shapeOne(Member part) {
    boolean mayEndBefore =
        part.holdsBytes()
            || (part.kind() instanceof Kind.Text text && text.padding() != Kind.Padding.TERMINATED);
    if (mayEndBefore && dice.oneIn(part.holdsBytes() ? 4 : 2)) {
      part.before = terminator();
    } else if (!part.holdsBytes() || !dice.oneIn(6)) {
      part.size = lengthOfOne(part);
    }
  }

  private void shapeList(Member part) {
    boolean isPacked = part.cell().packed();
    part.each = isPacked ? Optional.empty() : lengthOfOne(part);
    int ending =
        isPacked ? dice.pick(List.of(1, 6)) : part.loops && !dice.oneIn(3) ? 1 : dice.between(1, 7);
    switch (ending) {
      case 1, 2, 3 -> part.count = Optional.of(formulas.amount());
      case 4 -> part.until = formulas.conditionOn(part);
      case 5 -> part.before = terminator();
      default -> {
        Formula one =
            part.each.orElse(
                Formula.of(
                    isPacked
                        ? part.cell().bytesFor(2)
                        : part.held.map(held -> held.size).orElse(3)));
        part.size =
            Optional.of(formulas.amount().join(Operator.TIMES, one)).filter(any -> !dice.oneIn(5));
      }
    }
    if (ending <= 5 && dice.oneIn(5)) {
      part.size =
          Optional.of(
              formulas.length(
                  3 * part.held.map(PartDrawer::roomFor).orElse(part.cell().size() + 2)));
    }
  }

  /** Returns the {@code size} of one value, or the {@code each} of a list, if it is to have one. */
  private Optional<Formula> lengthOfOne(Member part) {
    if (part.held.isPresent()) {
      Shape held = part.held.get();
      boolean isConstant = held.isFinished && dice.oneIn(3);
      int least =
          dice.oneIn(8) ? Math.max(0, held.size - 2) : roomFor(held) + (part.isFile ? 40 : 0);
      return dice.oneIn(part.isFile ? 2 : 3)
          ? Optional.of(isConstant ? Formula.of(roomFor(held)) : formulas.length(least))
          : Optional.empty();
    }
    if (part.kind() instanceof Kind.Text text) {
      if (text.padding() != Kind.Padding.SPACE && !part.terminator().isEmpty() && !dice.oneIn(3)) {
        return Optional.empty();
      }
      if (!dice.oneIn(3)) {
        return Optional.of(
            formulas.amount().join(Operator.TIMES, dice.oneIn(8) ? 3 : 2L * part.unit()));
      }
    }
    return Optional.of(
        part.holdsBytes() ? formulas.length(dice.between(0, 6)) : Formula.of(part.cell().size()));
  }

  /** Returns a number of bytes that will mostly do for a layout. */
  private static int roomFor(Shape layout) {
    return layout.size + 14 * layout.tail().size();
  }

  private List<Integer> terminator() {
    return List.of(dice.pick(List.of(0, 0xFF, 0x0A)), dice.between(0, 1), 0)
        .subList(0, dice.between(1, 3));
  }

  private void pass(Member part, Member given) {
    Optional<Member> namesake =
        shape.members.stream().filter(member -> member.name().equals(given.name())).findAny();
    boolean isImplied = !dice.oneIn(3);
    if (given.held.isPresent()) {
      passView(part, given, namesake, isImplied);
    } else if (namesake.isPresent() && isImplied) {
      part.numbersPassed.put(given, Trail.to(namesake.get()).read());
    } else {
      Formula value = valueFor(part, given);
      part.numbersPassed.put(given, value);
      part.with.add(given.name() + " = " + value.text());
    }
  }

  private void passView(Member part, Member given, Optional<Member> namesake, boolean isImplied) {
    Shape type = given.held.orElseThrow();
    if (shape.isA(type)) {
      part.viewsPassed.put(given, Setting::view);
      if (!isImplied) {
        part.with.add(given.name() + " = this");
      }
      return;
    }
    Trail whole =
        Trail.to(namesake.filter(any -> isImplied).orElseGet(() -> dice.pick(holdersOf(type))));
    Trail passed = whole.member().hasElements() ? whole.indexed(Formula.of(0)) : whole;
    part.viewsPassed.put(given, setting -> passed.item(setting).open());
    if (namesake.isEmpty() || !isImplied) {
      part.with.add(given.name() + " = " + passed.text());
    }
  }

  private Formula valueFor(Member part, Member given) {
    if (given.use == Member.Use.TAG || given.use == Member.Use.OTHER) {
      return given.use == Member.Use.TAG ? formulas.tag() : formulas.truth();
    }
    Formula plain = given.use == Member.Use.POINTER ? formulas.pointer() : formulas.amount();
    if (!part.isList || dice.oneIn(6)) {
      return plain;
    }
    if (part.loops || dice.oneIn(3)) {
      return plain.join(Operator.PLUS, FormulaDrawer.INDEX.join(Operator.BIT_AND, 1));
    }
    part.readsOwnElements = true;
    Trail earlier =
        Trail.earlier(
            part, dice.oneIn(5) ? formulas.amount() : FormulaDrawer.INDEX.join(Operator.MINUS, 1));
    Formula fromEarlier =
        given.use == Member.Use.POINTER && dice.oneIn(2)
            ? earlier.end()
            : formulas
                .find(Optional.of(earlier), FormulaDrawer.used(given.use), true, 1)
                .orElseThrow()
                .read();
    return FormulaDrawer.INDEX.join(Operator.EQUAL, 0).choose(plain, fromEarlier);
  }
}
