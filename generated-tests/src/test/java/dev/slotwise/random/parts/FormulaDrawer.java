package dev.slotwise.random.parts;

import dev.slotwise.random.Claim;
import dev.slotwise.random.Dice;
import dev.slotwise.random.Digest;
import dev.slotwise.random.DrawnLayout;
import dev.slotwise.random.Expr;
import dev.slotwise.random.ExprDrawer;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Operator;
import dev.slotwise.random.Value;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws formulas over the members that a layout has so far. In a sound file an amount is small and
 * a pointer lies inside the file, most of the time.
 *
 * @param hasRest whether {@code rest()} has a meaning here
 * @param depth how much deeper formulas may nest
 */
record FormulaDrawer(Dice dice, Shape shape, boolean hasRest, int depth) {
  private static final int LONGEST_TRAIL = 3;

  /** One place in so many holds what a drawn {@code lastIndexOf} looks for. */
  private static final int ODDS_OF_A_MARK = 90;

  static final Formula INDEX = new Formula("index()", setting -> setting.earlier().size());
  static final Formula REST =
      new Formula(
          "rest()", setting -> setting.view().surroundings(setting.member().orElseThrow()).size());
  private static final Formula START = Formula.place("start()", setting -> setting.view().start());
  private static final Formula FILE_SIZE =
      new Formula("fileSize()", setting -> setting.view().file().size());

  Formula amount() {
    Optional<Formula> drawn =
        switch (dice.between(1, depth > 0 ? 22 : 10)) {
          case 11, 12 -> Optional.of(measure().join(Operator.BIT_AND, 3));
          case 13 ->
              Optional.of(
                  simplerAmount().join(dice.pick(List.of(Operator.MINUS, Operator.PLUS)), 1));
          case 14 -> Optional.of(deeper().truth().choose(simplerAmount(), simplerAmount()));
          case 15 -> element(Member::holdsInteger).map(any -> any.read().join(Operator.BIT_AND, 3));
          case 16 -> ofHead(ExprDrawer::number).map(any -> any.join(Operator.BIT_AND, 3));
          case 17 -> whole(member -> member.isList).map(list -> list.count().join(Operator.MIN, 4));
          case 18 ->
              element(used(Member.Use.TAG))
                  .filter(tag -> tag.element().isEmpty())
                  .map(tag -> new Formula(tag.text() + "Code", tag.read().meaning()));
          default -> element(used(Member.Use.AMOUNT)).map(Trail::read);
        };
    return drawn.orElseGet(() -> Formula.of(dice.between(1, 3)));
  }

  /** Returns some bytes more than {@code least}. It is never a bare number. */
  Formula length(int least) {
    return hasRest && dice.oneIn(8)
        ? REST.join(Operator.MIN, least + dice.between(0, 9))
        : amount().join(Operator.TIMES, dice.between(1, 4)).join(Operator.PLUS, least);
  }

  Formula pointer() {
    Optional<Formula> drawn =
        switch (dice.between(1, 12)) {
          case 1 -> withBytes().map(Trail::end);
          case 2 -> withBytes().map(Trail::start);
          case 3 -> Optional.of(START.join(Operator.PLUS, length(shape.size)));
          case 4 -> Optional.of(lastIndexOf());
          default -> element(used(Member.Use.POINTER)).map(Trail::read);
        };
    return drawn.orElseGet(
        () -> FILE_SIZE.join(Operator.TIMES, dice.between(3, 13)).join(Operator.DIVIDE, 16));
  }

  /** Returns a place, a length or a count, of any size. */
  Formula measure() {
    Optional<Formula> drawn =
        switch (dice.between(1, 12)) {
          case 1, 2, 3 -> withBytes().map(Trail::size);
          case 4, 5 -> withBytes().map(Trail::start);
          case 6, 7 -> withBytes().map(Trail::end);
          case 8 -> whole(Member::hasElements).map(Trail::count);
          case 9 -> Optional.of(dice.oneIn(2) ? FILE_SIZE : lastIndexOf());
          case 10, 11 -> Optional.of(REST).filter(rest -> hasRest);
          default -> Optional.empty();
        };
    return drawn.orElse(START);
  }

  Formula truth() {
    Optional<Formula> drawn =
        switch (dice.between(1, depth > 0 ? 14 : 7)) {
          case 1 -> element(member -> member.kind() instanceof Kind.Flag).map(Trail::read);
          case 2 -> element(used(Member.Use.TAG)).map(this::isSomeTag);
          case 3, 4 -> whole(member -> member.when.isPresent()).map(Trail::has);
          case 5 ->
              Optional.of(REST.join(Operator.AT_LEAST, dice.between(1, 12)))
                  .filter(rest -> hasRest);
          case 8, 9 -> whole(Member::hasElements).flatMap(this::search).map(Trail::has);
          case 10 ->
              Optional.of(
                  deeper()
                      .truth()
                      .join(dice.pick(List.of(Operator.AND, Operator.OR)), deeper().truth()));
          case 11 ->
              element(member -> member.kind() instanceof Kind.Text).map(text -> not(isBlank(text)));
          case 12 -> ofHead(ExprDrawer::truth);
          default -> Optional.empty();
        };
    return drawn.orElseGet(
        () ->
            simplerAmount()
                .join(
                    dice.pick(List.of(Operator.NOT_EQUAL, Operator.GREATER)), dice.between(0, 1)));
  }

  /** Returns a condition on {@code it} that a few elements soon meet, if one can be written. */
  Optional<Formula> conditionOn(Member list) {
    Trail it = Trail.it(list);
    Optional<Trail> number =
        list.held.isPresent()
            ? find(Optional.of(it), used(Member.Use.AMOUNT), true, 2)
            : Optional.of(it).filter(any -> list.holdsInteger());
    Optional<Formula> onBytes =
        Optional.of(dice.pick(List.of(it.end(), it.start().join(Operator.PLUS, it.size()))))
            .filter(any -> !list.cell().packed())
            .map(end -> end.join(Operator.REMAINDER, 5).join(Operator.LESS, 2));
    if (number.isPresent() && !dice.oneIn(6)) {
      return Optional.of(
          number
              .get()
              .read()
              .join(Operator.BIT_AND, 3)
              .join(Operator.AT_LEAST, simplerAmount().join(Operator.MIN, 2)));
    }
    if (list.kind() instanceof Kind.Flag) {
      return Optional.of(it.read());
    }
    return list.kind() instanceof Kind.Text && list.each.isEmpty() && dice.oneIn(2)
        ? Optional.of(isBlank(it))
        : onBytes;
  }

  /** Returns a constant or a member of the enum that the whole family shares. */
  Formula tag() {
    Kind.Constant constant = dice.pick(FamilyDrawer.TAGS);
    Formula named =
        new Formula(constant.name(), setting -> constant.codes().get(0).first().longValue());
    Formula read = element(used(Member.Use.TAG)).map(Trail::read).orElse(named);
    return dice.oneIn(3) ? deeper().truth().choose(named, read) : read;
  }

  /** Returns a sum for a checksum, in which its own bits count as zero. */
  Formula digest() {
    Formula from = Formula.of(0);
    Formula to = Formula.of(shape.size);
    Optional<Trail> named = shape.hasParts() && !dice.oneIn(5) ? withBytes() : Optional.empty();
    if (named.isPresent()) {
      to = named.get().end().join(Operator.MINUS, START);
      from = named.get().start().join(Operator.MINUS, START);
    } else if (shape.hasParts()) {
      from = from.join(Operator.MINUS, START.join(Operator.MIN, amount()));
      to = length(shape.size);
    }
    String bounds =
        named.filter(any -> !dice.oneIn(4)).map(Trail::text).orElse(from.text() + ", " + to.text());
    return digest(
        dice.pick(List.copyOf(EnumSet.range(Digest.SUM8, Digest.INTERNET))), bounds, from, to);
  }

  /** Returns the path of something that has bytes, most often of a part. */
  Optional<Trail> withBytes() {
    boolean wantsPart = !dice.oneIn(4);
    Predicate<Member> hasBytes =
        member ->
            switch (member.role) {
              case PART -> true;
              case SLOT -> !wantsPart && member.when.isEmpty();
              case GIVEN -> member.held.filter(Shape::isMeasurable).isPresent();
              case DERIVED -> false;
            };
    return dice.oneIn(2)
        ? element(hasBytes.and(member -> !member.cell().packed()))
        : whole(hasBytes);
  }

  /** Returns a path that ends at one value or layout. */
  Optional<Trail> element(Predicate<Member> wanted) {
    return find(Optional.empty(), wanted, true, LONGEST_TRAIL);
  }

  Optional<Trail> find(
      Optional<Trail> above, Predicate<Member> wanted, boolean toElement, int steps) {
    Shape owner = above.flatMap(trail -> trail.member().held).orElse(shape);
    for (Member member : dice.shuffled(owner.members)) {
      Trail whole = above.map(trail -> trail.then(member)).orElse(Trail.to(member));
      if (!member.loops && wanted.test(member)) {
        return Optional.of(toElement ? picked(whole) : whole);
      }
      boolean opensAlone = !member.isList && !member.isInTail();
      // A path that goes down often leads through what is absent, so most stay short.
      if (steps > 1
          && member.held.isPresent()
          && (!member.loops || opensAlone)
          && (member.role == Member.Role.GIVEN || dice.oneIn(2))) {
        Optional<Trail> inner = find(Optional.of(picked(whole)), wanted, toElement, steps - 1);
        if (inner.isPresent()) {
          return inner;
        }
      }
    }
    return Optional.empty();
  }

  static Predicate<Member> used(Member.Use use) {
    return member -> member.use == use;
  }

  private Optional<Trail> whole(Predicate<Member> wanted) {
    return find(Optional.empty(), wanted, false, LONGEST_TRAIL);
  }

  private Trail picked(Trail whole) {
    if (!whole.member().hasElements()) {
      return whole;
    }
    Formula index =
        whole.member().isList && depth > 0 && dice.oneIn(2)
            ? dice.pick(
                List.of(
                    whole.count().join(Operator.MINUS, 1),
                    simplerAmount().join(Operator.DIVIDE, 3)))
            : Formula.of(whole.member().isList ? 0 : dice.between(0, 1));
    return (depth > 0 && dice.oneIn(3) ? search(whole) : Optional.<Trail>empty())
        .orElse(whole.indexed(index));
  }

  private Optional<Trail> search(Trail list) {
    return deeper()
        .conditionOn(list.member())
        .map(
            condition ->
                dice.oneIn(3)
                    ? list.first(condition, orderOf(list.member()))
                    : list.first(condition));
  }

  /** Returns a number for each element, which some have in common. */
  private Formula orderOf(Member list) {
    Trail it = Trail.it(list);
    Formula ofBytes = list.cell().packed() ? Formula.of(0) : it.end();
    Formula number = list.holdsInteger() ? it.read().join(Operator.BIT_AND, 3) : ofBytes;
    return Formula.of(0).join(Operator.MINUS, number.join(Operator.REMAINDER, 7));
  }

  private Formula isSomeTag(Trail tag) {
    String name = dice.pick(FamilyDrawer.TAGS).name();
    Formula is = tag.is(name, new Value.Named(name));
    return dice.oneIn(3) ? is : not(is);
  }

  private static Formula isBlank(Trail text) {
    return text.is("''", new Value.Text(""));
  }

  private static Formula not(Formula truth) {
    return Formula.truth("!" + truth.text(), setting -> !truth.holdsIn(setting));
  }

  private Formula lastIndexOf() {
    List<Integer> mark =
        List.of(dice.between(0, 255), dice.between(0, 255), 0x4B).subList(0, dice.between(1, 3));
    return new Formula(
        mark.stream().map(String::valueOf).collect(Collectors.joining(", ", "lastIndexOf(", ")")),
        setting -> {
          Room file = setting.view().file();
          return IntStream.iterate(file.size(), place -> place >= 0, place -> place - 1)
              .filter(
                  place -> setting.view().image().stands(mark, file.skip(place), ODDS_OF_A_MARK))
              .findFirst()
              .orElse(-1);
        });
  }

  /** Returns an expression such as a fixed layout may have, over the plain slots of the head. */
  private Optional<Formula> ofHead(Function<ExprDrawer, Expr> drawer) {
    List<Member> slots =
        shape.all(Member.Role.SLOT).stream()
            .filter(
                slot ->
                    slot.held.isEmpty() && slot.when.isEmpty() && slot.use != Member.Use.CHECKSUM)
            .toList();
    if (slots.isEmpty() || shape.bigEndianWhen.isPresent()) {
      return Optional.empty();
    }
    DrawnLayout head =
        DrawnLayout.of(
            shape.size, shape.order, slots.stream().<Claim>map(slot -> slot.slot).toList());
    Expr drawn = drawer.apply(new ExprDrawer(dice, head, false));
    return Optional.of(
            new Formula(
                "(" + drawn.text() + ")",
                setting -> {
                  slots.forEach(
                      slot -> setting.view().image().steer(setting.view().extentOf(slot)));
                  return drawn.valueIn(setting.view().headScope()).longValueExact();
                }))
        .filter(formula -> formula.text().length() < 80);
  }

  private static Formula digest(Digest digest, String bounds, Formula from, Formula to) {
    return new Formula(
        digest.name().toLowerCase(Locale.ROOT) + "(" + bounds + ")",
        setting -> {
          Opened view = setting.view();
          long first = from.valueIn(setting);
          long last = to.valueIn(setting);
          int own = view.start() - view.file().start();
          Room summed = view.file().first(own + last).skip(own + first);
          byte[] bytes =
              view.item(setting.member().orElseThrow())
                  .leaf()
                  .withBits(view.image().bytes, BigInteger.ZERO);
          boolean takesOrder = digest == Digest.SUM16 || digest == Digest.SUM32;
          return digest.of(
              IntStream.range(summed.start(), summed.end())
                  .map(i -> Byte.toUnsignedInt(bytes[i]))
                  .toArray(),
              takesOrder ? view.order() : ByteOrder.BIG_ENDIAN,
              Optional.empty());
        });
  }

  private Formula simplerAmount() {
    return deeper().amount();
  }

  private FormulaDrawer deeper() {
    return new FormulaDrawer(dice, shape, hasRest, depth - 1);
  }
}
