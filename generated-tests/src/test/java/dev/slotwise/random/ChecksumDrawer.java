package dev.slotwise.random;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes checksums of some of a layout's integers. It first draws the order in which they must be
 * sealed, and then expressions that need just that order, so the oracle has no order to work out.
 */
record ChecksumDrawer(Dice dice, DrawnLayout layout) {
  private static final int ATTEMPTS = 20;

  /** Returns the checksums, each after those that it covers. */
  List<Checksum> draw() {
    List<Claim.Slot> slots = choose();
    if (slots.size() == 2 && dice.oneIn(3)) {
      Optional<List<Checksum>> pair = coveringEachOther(slots.get(0), slots.get(1));
      if (pair.isPresent()) {
        return pair.get();
      }
    }
    return IntStream.range(0, slots.size())
        .mapToObj(i -> checksum(slots.get(i), slots.subList(i + 1, slots.size())))
        .toList();
  }

  private List<Claim.Slot> choose() {
    int most = dice.between(0, 4);
    List<Claim.Slot> chosen = new ArrayList<>();
    for (Claim.Slot slot : dice.shuffled(layout.slots())) {
      if (chosen.size() < most && canHoldOne(slot) && misses(slot.offsets(), chosen)) {
        chosen.add(slot);
      }
    }
    return chosen.stream()
        .filter(slot -> slot.when().stream().allMatch(when -> misses(read(when), chosen)))
        .toList();
  }

  private static boolean canHoldOne(Claim.Slot slot) {
    Encoding encoding = slot.encoding();
    return encoding.kind() instanceof Kind.Whole
        && slot.counts().isEmpty()
        && encoding.coding() != Coding.SIGN_MAGNITUDE
        && encoding.limits().equals(Limits.NONE);
  }

  /** Of two that cover each other, the shorter is sealed first. */
  private Optional<List<Checksum>> coveringEachOther(Claim.Slot inner, Claim.Slot outer) {
    IntSummaryStatistics both =
        IntStream.concat(inner.offsets(), outer.offsets()).summaryStatistics();
    if (inner.overlay() || outer.overlay() || both.getMax() + 1 - both.getMin() == layout.size()) {
      return Optional.empty();
    }
    ExprDrawer values = new ExprDrawer(dice, layout, true);
    Expr shorter = values.digest(Cover.Between.fixed(both.getMin(), both.getMax() + 1));
    Expr longer = values.digest(Cover.Between.fixed(0, layout.size()));
    return Optional.of(
        List.of(
            new Checksum(inner, shorter, Optional.empty()),
            new Checksum(outer, longer, Optional.empty())));
  }

  private Checksum checksum(Claim.Slot slot, List<Claim.Slot> later) {
    Predicate<Expr> fits =
        drawn ->
            misses(read(drawn), List.of(slot))
                && misses(IntStream.concat(read(drawn), digested(drawn)), later);
    ExprDrawer values = new ExprDrawer(dice, layout, true);
    Expr value =
        Stream.generate(() -> dice.oneIn(2) ? values.digest(values.cover()) : values.number())
            .limit(ATTEMPTS)
            .filter(fits)
            .findFirst()
            .orElse(Expr.Fixed.of(1));
    Optional<Expr> when =
        Stream.generate(new ExprDrawer(dice, layout, false)::truth)
            .limit(dice.oneIn(4) ? ATTEMPTS : 0)
            .filter(fits)
            .findFirst();
    return new Checksum(slot, value, when);
  }

  /** Returns the offsets of the slots that an expression may read, through others too. */
  private static IntStream read(Expr expression) {
    return expression
        .walk()
        .flatMapToInt(
            part -> {
              if (part instanceof Expr.Computed own && own.route().links().isEmpty()) {
                return read(own.derived().expression());
              }
              if (!(part instanceof Expr.Routed routed)) {
                return IntStream.empty();
              }
              Claim.Slot first = routed.route().links().get(0).slot();
              return IntStream.concat(
                  first.offsets(), first.when().stream().flatMapToInt(ChecksumDrawer::read));
            });
  }

  private static IntStream digested(Expr expression) {
    return expression
        .walk()
        .flatMapToInt(
            part -> part instanceof Expr.Digested sum ? sum.cover().window() : IntStream.empty());
  }

  private static boolean misses(IntStream offsets, List<Claim.Slot> slots) {
    Set<Integer> taken =
        slots.stream().flatMapToInt(Claim::offsets).boxed().collect(Collectors.toSet());
    return offsets.noneMatch(taken::contains);
  }
}
