package dev.slotwise.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A drawing in which one number is off by one byte, so that one of its layouts does not add up. */
record Break(Drawing drawing, Tiling tiling, Extent changed, int number) {
  /** Returns up to {@code most} different breaks of a drawing. */
  static List<Break> draw(Drawing drawing, int most) {
    List<Break> all = new ArrayList<>();
    for (DrawnLayout layout : drawing.layouts()) {
      Tiling sound = Tiling.of(layout);
      sound.extents().stream()
          .flatMap(Extent::offByOne)
          .forEach(
              changed -> all.add(new Break(drawing, sound.with(changed), changed, all.size())));
    }
    // An overlay, or a slot of a partial layout, may well move and still be valid.
    return new Dice(drawing.seed())
        .shuffled(all).stream().filter(broken -> !broken.tiling.addsUp()).limit(most).toList();
  }

  String holder() {
    return drawing.holder() + "Break" + number;
  }

  String source() {
    return new SourceText(drawing, Optional.of(changed)).render(holder());
  }
}
