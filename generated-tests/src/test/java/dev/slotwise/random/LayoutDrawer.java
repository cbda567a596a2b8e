package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws one valid layout, by laying claims end to end and then adding overlays. */
final class LayoutDrawer {
  private static final int DEEPEST = 3;

  /** What the layouts of one drawing share. */
  private static final class Family {
    final List<DrawnLayout> layouts = new ArrayList<>();
    private int names;

    String name(String prefix) {
      return prefix + names++;
    }
  }

  private final Dice dice;
  private final Family family;
  private final int depth;
  private final Optional<ByteOrder> order;
  private final boolean partial;
  private final EncodingDrawer encodings;
  private final List<DrawnLayout.Part> parts = new ArrayList<>();

  private LayoutDrawer(Dice dice, Family family, int depth) {
    this.dice = dice;
    this.family = family;
    this.depth = depth;
    order = dice.oneIn(8) ? Optional.empty() : Optional.of(dice.pick(EncodingDrawer.ORDERS));
    partial = dice.oneIn(6);
    encodings = new EncodingDrawer(dice, () -> family.name("Choice"), order.isPresent());
    int inherited = dice.oneIn(3) ? dice.between(1, 2) : 0;
    for (int i = 0; i <= inherited; i++) {
      String name = family.name(i == 0 ? "Shape" : "Base");
      parts.add(new DrawnLayout.Part(name, dice.pick(List.of(Sign.values())), new ArrayList<>()));
    }
  }

  /** Returns a layout, last, and before it those that it nests. */
  static List<DrawnLayout> drawAll(Dice dice) {
    Family family = new Family();
    new LayoutDrawer(dice, family, 0).draw();
    return List.copyOf(family.layouts);
  }

  private DrawnLayout draw() {
    int size = 0;
    for (int i = dice.between(1, depth == 0 ? 14 : 4); i > 0; i--) {
      size += unowned();
      size += addClaim(size);
    }
    size += unowned();
    for (int i = dice.between(-2, 2); i > 0; i--) {
      addOverlay(size);
    }
    boolean shuffle = dice.oneIn(2);
    List<DrawnLayout.Part> declared =
        parts.stream()
            .map(
                part ->
                    new DrawnLayout.Part(
                        part.name(),
                        part.defaultSign(),
                        List.copyOf(shuffle ? dice.shuffled(part.claims()) : part.claims())))
            .toList();
    DrawnLayout layout = new DrawnLayout(size, order, partial, declared, dice.oneIn(2));
    family.layouts.add(layout);
    return layout;
  }

  private int unowned() {
    return partial && dice.oneIn(3) ? dice.between(1, 3) : 0;
  }

  /** Returns the number of bytes claimed. */
  private int addClaim(int offset) {
    if (dice.oneIn(6)) {
      Claim filler =
          dice.oneIn(2)
              ? magic(offset)
              : new Claim.Gap(family.name("gap"), offset, dice.between(1, 5));
      dice.pick(parts).claims().add(filler);
      return filler.size();
    }
    List<Integer> counts = counts();
    List<Encoding> sharers =
        depth < DEEPEST && dice.oneIn(7) ? List.of(nested()) : encodings.draw();
    sharers.forEach(encoding -> addSlot(offset, counts, encoding, false));
    return sizeOf(counts, sharers.get(0));
  }

  private Claim magic(int offset) {
    boolean asText = dice.oneIn(2);
    List<Integer> bytes =
        Stream.generate(() -> asText ? dice.between(' ', '~') : dice.between(0, 255))
            .limit(dice.between(1, 5))
            .toList();
    return new Claim.Magic(family.name("magic"), offset, bytes, asText);
  }

  private Encoding nested() {
    // Nesting one that was drawn before has two slots share a type.
    List<DrawnLayout> small =
        family.layouts.stream().filter(layout -> layout.size() <= 64).toList();
    return nesting(
        !small.isEmpty() && dice.oneIn(3)
            ? dice.pick(small)
            : new LayoutDrawer(dice, family, depth + 1).draw());
  }

  private static Encoding nesting(DrawnLayout layout) {
    return Encoding.plain(new Kind.Nested(layout), layout.size());
  }

  private void addOverlay(int layoutSize) {
    // Magic in an overlay could contradict the magic beneath it.
    List<DrawnLayout> nestable = family.layouts.stream().filter(LayoutDrawer::lacksMagic).toList();
    Encoding encoding =
        !nestable.isEmpty() && dice.oneIn(4)
            ? nesting(dice.pick(nestable))
            : dice.pick(encodings.draw());
    List<Integer> counts = counts();
    int room = layoutSize - sizeOf(counts, encoding);
    if (room >= 0) {
      addSlot(dice.pick(List.of(0, room, dice.between(0, room))), counts, encoding, true);
    }
  }

  private static boolean lacksMagic(DrawnLayout layout) {
    return layout.claims().stream().noneMatch(Claim.Magic.class::isInstance)
        && layout.slots().stream()
            .allMatch(
                slot ->
                    !(slot.encoding().kind() instanceof Kind.Nested nested)
                        || lacksMagic(nested.layout()));
  }

  private List<Integer> counts() {
    int dimensions = dice.oneIn(depth == 0 ? 3 : 5) ? dice.pick(List.of(1, 1, 2, 2, 3, 4)) : 0;
    int longest = dimensions == 1 ? 5 : 3;
    return Stream.generate(() -> dice.between(1, longest)).limit(dimensions).toList();
  }

  private static int sizeOf(List<Integer> counts, Encoding encoding) {
    return counts.stream().reduce(encoding.size(), Math::multiplyExact);
  }

  private void addSlot(int offset, List<Integer> counts, Encoding encoding, boolean overlay) {
    DrawnLayout.Part part = dice.pick(parts);
    boolean wrapped = !(encoding.kind() instanceof Kind.Nested) && dice.oneIn(7);
    Optional<String> valueRecord = wrapped ? Optional.of(family.name("Wrapped")) : Optional.empty();
    Sign sign = signToState(encoding, part.defaultSign());
    part.claims()
        .add(
            new Claim.Slot(
                family.name("slot"), offset, counts, encoding, sign, valueRecord, overlay));
  }

  /** Mostly leaves the sign out where the language implies the one that was drawn. */
  private Sign signToState(Encoding encoding, Sign interfaceDefault) {
    Kind kind = encoding.kind();
    if (!(kind instanceof Kind.Whole || kind instanceof Kind.Choice)) {
      return Sign.UNSTATED;
    }
    Sign implied = Sign.UNSIGNED;
    if (kind instanceof Kind.Whole whole && encoding.mask().isEmpty()) {
      implied = whole.javaBits() == encoding.run().width() ? Sign.SIGNED : interfaceDefault;
    }
    Sign drawn = encoding.signed() ? Sign.SIGNED : Sign.UNSIGNED;
    return implied == drawn && !dice.oneIn(4) ? Sign.UNSTATED : drawn;
  }
}
