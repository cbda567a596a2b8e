package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    encodings = new EncodingDrawer(dice, family::name, order.isPresent());
    int inherited = dice.oneIn(3) ? dice.between(1, 2) : 0;
    for (int i = 0; i <= inherited; i++) {
      String name = family.name(i == 0 ? "Shape" : "Base");
      parts.add(
          new DrawnLayout.Part(
              name, dice.pick(List.of(Sign.values())), new ArrayList<>(), new ArrayList<>()));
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
    // An expression names only what was drawn before it, so none needs its own value.
    for (int i = dice.between(depth == 0 ? 0 : -2, depth == 0 ? 8 : 3); i > 0; i--) {
      if (dice.oneIn(2)) {
        addOverlay(size);
      } else {
        addDerived(size);
      }
    }
    boolean shuffle = dice.oneIn(2);
    List<DrawnLayout.Part> declared =
        parts.stream()
            .map(
                part ->
                    new DrawnLayout.Part(
                        part.name(),
                        part.defaultSign(),
                        List.copyOf(shuffle ? dice.shuffled(part.claims()) : part.claims()),
                        List.copyOf(part.derived())))
            .toList();
    List<Checksum> checksums = new ChecksumDrawer(dice, soFar(size)).draw();
    DrawnLayout layout = new DrawnLayout(size, order, partial, declared, dice.oneIn(2), checksums);
    family.layouts.add(layout);
    return layout;
  }

  private DrawnLayout soFar(int size) {
    return new DrawnLayout(size, order, partial, parts, false, List.of());
  }

  private void addDerived(int size) {
    ExprDrawer expressions = new ExprDrawer(dice, soFar(size), false);
    String name = family.name("derived");
    Derived derived =
        dice.oneIn(3)
            ? new Derived(name, new Kind.Flag(), expressions.truth())
            : new Derived(
                name,
                new Kind.Whole(dice.pick(List.of(8, 16, 32, 64, 64, 64, 64))),
                expressions.number());
    dice.pick(parts).derived().add(derived);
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
    if (dice.oneIn(14)) {
      return addInterlocked(offset);
    }
    if (dice.oneIn(5)) {
      // Without these, few slots could hold a checksum.
      Encoding integer = encodings.plainInteger();
      addSlot(offset, List.of(), integer, false, Optional.empty());
      return integer.cell().size();
    }
    List<Encoding> sharers =
        depth < DEEPEST && dice.oneIn(7) ? List.of(nested()) : encodings.draw();
    List<Integer> counts = counts(sharers.get(0));
    sharers.forEach(encoding -> addSlot(offset, counts, encoding, false, Optional.empty()));
    return sizeOf(counts, sharers.get(0));
  }

  /**
   * Adds bit fields whose integers overlap, with their own offsets, sizes and byte orders, as the
   * signals of a CAN frame do. Returns the number of bytes claimed.
   */
  private int addInterlocked(int start) {
    BitSet taken = new BitSet();
    int end = 0;
    for (int i = dice.between(2, 5); i > 0; i--) {
      int offset = dice.between(0, Math.max(0, end - 1));
      int size = dice.between(1, 4);
      Optional<ByteOrder> own =
          dice.oneIn(2) ? Optional.of(dice.pick(EncodingDrawer.ORDERS)) : encodings.order(size);
      ByteOrder actual = own.or(() -> order).orElse(ByteOrder.BIG_ENDIAN);
      int shift = dice.between(0, size * Byte.SIZE - 1);
      int[] free =
          IntStream.range(shift, Math.min(size * Byte.SIZE, shift + dice.between(1, 14)))
              .map(bit -> offset * Byte.SIZE + Cell.whole(size, own).address(0, bit, actual))
              .takeWhile(address -> !taken.get(address))
              .toArray();
      if (free.length > 0) {
        IntStream.of(free).forEach(taken::set);
        Encoding field = encodings.number(Cell.masked(size, own, shift, free.length));
        addSlot(start + offset, List.of(), field, false, Optional.empty());
        end = Math.max(end, offset + size);
      }
    }
    return end;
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
    return Encoding.plain(new Kind.Nested(layout), Cell.bytes(layout.size()));
  }

  private void addOverlay(int layoutSize) {
    // Magic in an overlay could contradict the magic beneath it.
    List<DrawnLayout> nestable = family.layouts.stream().filter(LayoutDrawer::lacksMagic).toList();
    Encoding encoding =
        !nestable.isEmpty() && dice.oneIn(4)
            ? nesting(dice.pick(nestable))
            : dice.pick(encodings.draw());
    List<Integer> counts = counts(encoding);
    int room = layoutSize - sizeOf(counts, encoding);
    if (room >= 0) {
      Optional<Expr> when =
          dice.oneIn(3)
              ? Optional.empty()
              : Optional.of(new ExprDrawer(dice, soFar(layoutSize), false).truth());
      addSlot(dice.pick(List.of(0, room, dice.between(0, room))), counts, encoding, true, when);
    }
  }

  private static boolean lacksMagic(DrawnLayout layout) {
    return layout.claims().stream().noneMatch(Claim.Magic.class::isInstance)
        && layout.slots().stream()
            .flatMap(slot -> slot.nested().stream())
            .allMatch(LayoutDrawer::lacksMagic);
  }

  private List<Integer> counts(Encoding encoding) {
    boolean packed = encoding.cell().packed();
    int dimensions =
        packed || dice.oneIn(depth == 0 ? 4 : 6) ? dice.pick(List.of(1, 1, 1, 2, 2, 3, 4)) : 0;
    int longest = dimensions > 1 ? 3 : packed ? 19 : 5;
    return Stream.generate(() -> dice.between(1, longest)).limit(dimensions).toList();
  }

  private static int sizeOf(List<Integer> counts, Encoding encoding) {
    return encoding.cell().bytesFor(counts.stream().reduce(1, Math::multiplyExact));
  }

  private void addSlot(
      int offset, List<Integer> counts, Encoding drawn, boolean overlay, Optional<Expr> when) {
    DrawnLayout.Part part = dice.pick(parts);
    boolean wrapped = !(drawn.kind() instanceof Kind.Nested) && dice.oneIn(7);
    Optional<String> valueRecord = wrapped ? Optional.of(family.name("Wrapped")) : Optional.empty();
    Encoding encoding = drawn;
    Spelling.Wrapper wrapper = Spelling.Wrapper.NONE;
    if (when.isPresent() && !wrapped && drawn.kind() instanceof Kind.Choice choice) {
      // One Optional stands both for an unknown code and for an absent overlay.
      Kind optional = new Kind.Choice(choice.name(), choice.constants(), true);
      encoding =
          new Encoding(optional, drawn.cell(), drawn.coding(), drawn.signed(), drawn.limits());
    } else if (when.isPresent() || (drawn.mayBeEmpty() && dice.oneIn(2))) {
      boolean hasOwn = !wrapped && drawn.kind().javaType().matches("int|long|double");
      wrapper =
          hasOwn && dice.oneIn(2) ? Spelling.Wrapper.PRIMITIVE_OPTIONAL : Spelling.Wrapper.OPTIONAL;
    }
    boolean hex =
        (drawn.kind() instanceof Kind.Whole || drawn.kind() instanceof Kind.Choice)
            && dice.oneIn(6);
    Spelling spelling =
        new Spelling(signToState(encoding, part.defaultSign()), valueRecord, wrapper, hex);
    part.claims()
        .add(
            new Claim.Slot(family.name("slot"), offset, counts, encoding, spelling, overlay, when));
  }

  /** Mostly leaves the sign out where the language implies the one that was drawn. */
  private Sign signToState(Encoding encoding, Sign interfaceDefault) {
    Kind kind = encoding.kind();
    boolean counts =
        kind instanceof Kind.Whole || kind instanceof Kind.Scaled || kind instanceof Kind.Time;
    if (!(counts || kind instanceof Kind.Choice) || !encoding.coding().takesSign()) {
      return Sign.UNSTATED;
    }
    Sign implied = Sign.UNSIGNED;
    if (counts && encoding.cell().mask().isEmpty()) {
      int javaBits = kind instanceof Kind.Whole whole ? whole.javaBits() : Long.SIZE;
      implied = javaBits == encoding.cell().width() ? Sign.SIGNED : interfaceDefault;
    }
    Sign drawn = encoding.signed() ? Sign.SIGNED : Sign.UNSIGNED;
    return implied == drawn && !dice.oneIn(4) ? Sign.UNSTATED : drawn;
  }
}
