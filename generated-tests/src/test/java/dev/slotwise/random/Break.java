package dev.slotwise.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A drawing in which one number is off by one byte, so that one of its layouts does not add up. */
record Break(Drawing drawing, Tiling tiling, Extent changed, int number) {
  /** Returns up to {@code most} different breaks of a drawing. */
  static List<Break> draw(Drawing drawing, int most) {
    List<Break> all = new ArrayList<>();
    for (DrawnLayout layout : drawing.layouts()) {
      // The tiling judges whole bytes, and masks within one integer.
      if (layout.slots().stream().anyMatch(slot -> !layout.interlockedWith(slot).isEmpty())) {
        continue;
      }
      Tiling sound = Tiling.of(layout);
      sound.extents().stream()
          .flatMap(Extent::offByOne)
          .filter(changed -> !interlocks(changed, layout) && !comesToNeedAnOrder(changed, layout))
          .forEach(
              changed -> all.add(new Break(drawing, sound.with(changed), changed, all.size())));
    }
    // An overlay, or a slot of a partial layout, may well move and still be valid.
    return new Dice(drawing.seed())
        .shuffled(all).stream().filter(broken -> !broken.tiling.addsUp()).limit(most).toList();
  }

  /**
   * Returns whether a bit field grows past one byte with no byte order stated. Nothing then says in
   * which byte its bits lie, so the error is rightly about the order, and not about an overlap.
   */
  private static boolean comesToNeedAnOrder(Extent changed, DrawnLayout layout) {
    return layout.order().isEmpty()
        && layout.slots().stream()
            .filter(slot -> slot.name().equals(changed.name()) && changed.size() > slot.size())
            .map(slot -> slot.encoding().cell())
            .anyMatch(cell -> cell.mask().isPresent() && cell.order().isEmpty());
  }

  /** Returns whether a change makes a line take bytes of another, but none of its bits. */
  private static boolean interlocks(Extent changed, DrawnLayout layout) {
    Set<Integer> own =
        layout.slots().stream()
            .filter(slot -> slot.name().equals(changed.name()))
            .flatMapToInt(slot -> bitsOf(slot, changed, layout))
            .boxed()
            .collect(Collectors.toSet());
    return layout.slots().stream()
        .filter(slot -> !own.isEmpty() && !changed.sharesSlotWith(Extent.of(slot)))
        .filter(slot -> changed.collidesWith(Extent.of(slot)))
        .anyMatch(slot -> bitsOf(slot, Extent.of(slot), layout).noneMatch(own::contains));
  }

  private static IntStream bitsOf(Claim.Slot slot, Extent place, DrawnLayout layout) {
    Cell drawn = slot.encoding().cell();
    if (drawn.mask().isEmpty()) {
      return IntStream.range(place.offset() * Byte.SIZE, place.end() * Byte.SIZE);
    }
    Cell cell = new Cell(place.size() / slot.count(), drawn.order(), drawn.mask(), drawn.packed());
    return IntStream.range(0, slot.count() * cell.width())
        .map(i -> cell.address(i / cell.width(), i % cell.width(), layout.orderOf(slot)))
        .map(address -> place.offset() * Byte.SIZE + address);
  }

  String holder() {
    return drawing.holder() + "Break" + number;
  }

  String source() {
    return new SourceText(drawing, Optional.of(changed)).render(holder());
  }
}
