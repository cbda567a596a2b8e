package dev.slotwise.random;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Draws expressions of the right types, over the members that a layout has so far. */
public final class ExprDrawer {
  private static final int LONGEST = 400;
  private static final List<Operator> OF_NUMBERS =
      Stream.concat(
              EnumSet.range(Operator.BIT_OR, Operator.BIT_AND).stream(),
              EnumSet.range(Operator.SHIFT_LEFT, Operator.ALIGN).stream())
          .toList();
  private static final List<Operator> OF_TRUTHS =
      List.copyOf(EnumSet.range(Operator.OR, Operator.NOT_EQUAL));
  private static final List<Operator> COMPARISONS =
      List.copyOf(EnumSet.range(Operator.EQUAL, Operator.AT_LEAST));
  private static final Set<Operator> WANT_A_SMALL_RIGHT =
      EnumSet.of(
          Operator.SHIFT_LEFT, Operator.SHIFT_RIGHT, Operator.SHIFT_RIGHT_UNSIGNED, Operator.ALIGN);

  private final Dice dice;
  private final DrawnLayout layout;
  private final boolean withDigests;

  public ExprDrawer(Dice dice, DrawnLayout layout, boolean withDigests) {
    this.dice = dice;
    this.layout = layout;
    this.withDigests = withDigests;
  }

  public Expr number() {
    return brief(() -> number(dice.between(1, 3)));
  }

  public Expr truth() {
    return brief(() -> truth(dice.between(0, 3)));
  }

  Expr digest(Cover cover) {
    Digest digest =
        dice.pick(
            Stream.concat(Stream.of(Digest.values()), Stream.of(Digest.CRC, Digest.CRC))
                .filter(
                    one ->
                        layout.order().isPresent() || (one != Digest.SUM16 && one != Digest.SUM32))
                .toList());
    return new Expr.Digested(
        digest, digest == Digest.CRC ? Optional.of(crc()) : Optional.empty(), cover);
  }

  Cover cover() {
    int least = dice.between(0, layout.size() - 1);
    int most = dice.oneIn(3) ? layout.size() : dice.between(least, layout.size());
    Cover fixed = Cover.Between.fixed(least, most);
    Expr from = Expr.Fixed.of(least);
    Expr to = Expr.Fixed.of(most);
    Expr moving = new Expr.Joined(Operator.PLUS, from, lowBits(place(), 7));
    return switch (dice.between(1, 8)) {
      case 1, 2 ->
          route(1, ExprDrawer::hasBytes, true)
              .filter(
                  route -> route.links().stream().allMatch(link -> link.slot().when().isEmpty()))
              .<Cover>map(Cover.Named::new)
              .orElse(fixed);
      case 3 -> new Cover.Between(moving, to, least, most);
      case 4 ->
          new Cover.Between(
              from,
              most == layout.size() ? moving : new Expr.Joined(Operator.MIN, moving, to),
              least,
              most);
      default -> fixed;
    };
  }

  private static Expr brief(Supplier<Expr> drawer) {
    return Stream.generate(drawer)
        .filter(drawn -> drawn.text().length() <= LONGEST)
        .findFirst()
        .orElseThrow();
  }

  private Expr number(int depth) {
    if (depth == 0) {
      return withDigests && dice.oneIn(2) ? digest(cover()) : atom(1);
    }
    return switch (dice.between(1, 10)) {
      case 1 ->
          new Expr.Prefixed(
              dice.pick(List.of(Expr.Prefixed.Prefix.NEGATE, Expr.Prefixed.Prefix.COMPLEMENT)),
              number(depth - 1));
      case 2 -> new Expr.Either(truth(depth - 1), number(depth - 1), number(depth - 1));
      case 3 -> number(0);
      default -> {
        Operator operator = dice.pick(OF_NUMBERS);
        yield new Expr.Joined(operator, number(depth - 1), rightOf(operator, depth - 1));
      }
    };
  }

  private Expr rightOf(Operator operator, int depth) {
    if (WANT_A_SMALL_RIGHT.contains(operator) && !dice.oneIn(4)) {
      return dice.oneIn(2) ? Expr.Fixed.of(dice.between(1, 63)) : lowBits(number(depth), 15);
    }
    Expr right = number(dice.between(0, depth));
    if (WANT_A_SMALL_RIGHT.contains(operator)) {
      // The build refuses a literal that is out of range, but leaves a computed one to the file.
      return new Expr.Joined(Operator.BIT_OR, right, Expr.Fixed.of(0));
    }
    // The build refuses a division by a literal zero.
    boolean isZero = right.text().matches("[-(]*0[xb]?0*L?\\)*");
    return isZero ? Expr.Fixed.of(dice.between(1, 9)) : right;
  }

  private Expr truth(int depth) {
    if (depth == 0) {
      return test().orElseGet(() -> new Expr.Joined(dice.pick(COMPARISONS), number(0), number(0)));
    }
    return switch (dice.between(1, 10)) {
      case 1 -> new Expr.Prefixed(Expr.Prefixed.Prefix.NOT, truth(depth - 1));
      case 2 -> new Expr.Either(truth(depth - 1), truth(depth - 1), truth(depth - 1));
      case 3, 4, 5, 6 -> new Expr.Joined(dice.pick(OF_TRUTHS), truth(depth - 1), truth(depth - 1));
      default -> new Expr.Joined(dice.pick(COMPARISONS), number(depth - 1), number(depth - 1));
    };
  }

  private Optional<Expr> test() {
    return switch (dice.between(1, 11)) {
      case 1 -> {
        boolean holds = dice.oneIn(2);
        yield Optional.of(new Expr.Fixed("literal", Boolean.toString(holds), holds ? 1 : 0));
      }
      case 2, 3 -> route(1, holding(Kind.Flag.class), false).map(Expr.Read::new);
      case 4, 5 -> route(1, holding(Kind.Choice.class), false).map(this::holds);
      case 6, 7 -> route(1, holding(Kind.Text.class), false).map(this::holds);
      case 8, 9 -> computed(Kind.Flag.class);
      default ->
          find(Route.EMPTY, layout, 1, slot -> slot.when().isPresent(), slot -> 0)
              .map(Expr.Has::new);
    };
  }

  private Expr holds(Route route) {
    Value value =
        dice.pick(
            Samples.of(route.last().slot().encoding(), dice).stream()
                .filter(ExprDrawer::isWellFormed)
                .toList());
    String literal =
        value instanceof Value.Text text
            ? "'" + text.text().replaceAll("['\\\\]", "\\\\$0") + "'"
            : ((Value.Named) value).constant();
    return new Expr.Holds(route, value, literal, dice.oneIn(4));
  }

  /** javac 17 misreads half a surrogate pair in a literal, if a backslash follows it. */
  private static boolean isWellFormed(Value value) {
    return !(value instanceof Value.Text text)
        || StandardCharsets.UTF_8.newEncoder().canEncode(text.text());
  }

  /** Returns a number without operands, but for indexes of at most that depth. */
  private Expr atom(int depth) {
    Optional<Expr> named =
        switch (dice.between(1, 12)) {
          case 1, 2 -> Optional.empty();
          case 3 ->
              route(0, ExprDrawer::hasBytes, true)
                  .map(route -> fixed("size", route, route.last().size()));
          case 4 ->
              find(Route.EMPTY, layout, 0, slot -> !slot.counts().isEmpty(), this::tooFewIndexes)
                  .map(route -> fixed("count", route, route.last().elementsLeft()));
          case 5, 6 -> computed(Kind.Whole.class);
          default -> route(depth, ExprDrawer::isNumber, false).map(Expr.Read::new);
        };
    return named.orElseGet(this::literal);
  }

  private static Expr fixed(String function, Route route, int value) {
    return new Expr.Fixed(function, function + "(" + route.text() + ")", value);
  }

  private Expr literal() {
    long any = dice.within(Range.ofBits(Long.SIZE, true)).longValue();
    long value =
        dice.oneIn(3)
            ? dice.pick(List.of(any, -1L, Long.MAX_VALUE, Long.MIN_VALUE, 1L << 31, (1L << 31) - 1))
            : dice.between(0, dice.oneIn(2) ? 3 : 300);
    String text =
        switch (dice.between(value < 0 ? 4 : 1, 6)) {
          case 4 -> "0x" + Long.toHexString(value);
          case 5 -> "0" + Long.toOctalString(value) + "L";
          case 6 -> value >>> 8 == 0 ? "0b" + Long.toBinaryString(value) : "0x%XL".formatted(value);
          default -> Long.toString(value);
        };
    return new Expr.Fixed("literal", text, value);
  }

  private Optional<Expr> computed(Class<? extends Kind> kind) {
    Route way =
        dice.oneIn(3)
            ? route(0, holding(Kind.Nested.class), false).orElse(Route.EMPTY)
            : Route.EMPTY;
    DrawnLayout owner = way.links().isEmpty() ? layout : way.last().slot().nested().orElseThrow();
    return dice.any(owner.derived().stream().filter(one -> kind.isInstance(one.kind())).toList())
        .map(derived -> new Expr.Computed(way, derived));
  }

  /** With {@code forBytes}, the route may name a row of an array, or the whole of it. */
  private Optional<Route> route(int depth, Predicate<Claim.Slot> wanted, boolean forBytes) {
    return find(
        Route.EMPTY,
        layout,
        depth,
        wanted,
        slot -> {
          int all = slot.counts().size();
          return forBytes ? dice.between(0, slot.encoding().cell().packed() ? 0 : all) : all;
        });
  }

  private Optional<Route> find(
      Route above,
      DrawnLayout owner,
      int depth,
      Predicate<Claim.Slot> wanted,
      ToIntFunction<Claim.Slot> indexCount) {
    List<Claim.Slot> names =
        owner.slots().stream()
            .flatMap(slot -> Stream.concat(Stream.of(slot), slot.stored().stream()))
            .toList();
    for (Claim.Slot slot : dice.shuffled(names)) {
      if (wanted.test(slot)) {
        return Optional.of(above.then(link(slot, indexCount.applyAsInt(slot), depth)));
      }
      Optional<Route> inner =
          slot.nested()
              .flatMap(
                  nested ->
                      find(
                          above.then(link(slot, slot.counts().size(), depth)),
                          nested,
                          depth,
                          wanted,
                          indexCount));
      if (inner.isPresent()) {
        return inner;
      }
    }
    return Optional.empty();
  }

  private Route.Link link(Claim.Slot slot, int indexes, int depth) {
    return new Route.Link(
        slot, slot.counts().stream().limit(indexes).map(count -> index(count, depth)).toList());
  }

  /** A computed index may lie outside its array. */
  private Expr index(int count, int depth) {
    return depth > 0 && dice.oneIn(3)
        ? lowBits(place(), dice.oneIn(4) ? count : count - 1)
        : Expr.Fixed.of(dice.between(0, count - 1));
  }

  private Expr place() {
    return dice.oneIn(4) ? new Expr.Joined(Operator.TIMES, atom(0), atom(0)) : atom(0);
  }

  private int tooFewIndexes(Claim.Slot array) {
    return dice.between(0, array.counts().size() - 1);
  }

  private Digest.Crc crc() {
    int width = dice.pick(List.of(8, 16, 32, 64, dice.between(1, 7), dice.between(1, 64)));
    Range all = Range.ofBits(width, false);
    return new Digest.Crc(
        width,
        dice.within(all).longValue() | 1,
        dice.within(all).longValue(),
        dice.oneIn(2),
        dice.within(all).longValue());
  }

  private static Expr lowBits(Expr number, int mask) {
    return new Expr.Joined(Operator.BIT_AND, number, Expr.Fixed.of(mask));
  }

  private static Predicate<Claim.Slot> holding(Class<? extends Kind> kind) {
    return slot -> kind.isInstance(slot.encoding().kind());
  }

  private static boolean hasBytes(Claim.Slot slot) {
    return !slot.name().matches(".*(Code|Raw)");
  }

  private static boolean isNumber(Claim.Slot slot) {
    return Stream.of(
            Kind.Whole.class,
            Kind.Scaled.class,
            Kind.Time.class,
            Kind.DosTime.class,
            Kind.Flags.class)
        .anyMatch(kind -> kind.isInstance(slot.encoding().kind()));
  }
}
