package dev.slotwise.random;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** One write to try, with what the oracle expects of it. */
final class Trial {
  final Leaf leaf;
  final byte[] before;
  final Value value;

  /** Empty if the value must be refused. */
  final Optional<byte[]> after;

  private Trial(Leaf leaf, byte[] before, Value value) {
    this.leaf = leaf;
    this.before = before;
    this.value = value;
    after = ByteModel.write(leaf, before, value);
  }

  /**
   * Writes the value that is held, and each sample. Then stores each telling code or spelling, and
   * over that writes its own value, which must keep it, and another.
   */
  static List<Trial> allOf(Leaf leaf, byte[] start, Dice dice) {
    List<Value> samples = Samples.of(leaf, dice);
    List<Trial> trials = new ArrayList<>();
    ByteModel.read(leaf, start).ifPresent(held -> trials.add(new Trial(leaf, start, held)));
    samples.forEach(value -> trials.add(new Trial(leaf, start, value)));
    for (Leaf raw : leaf.stored().stream().toList()) {
      for (Value stored : Samples.stored(leaf.encoding(), dice)) {
        Trial storing = new Trial(raw, start, stored);
        trials.add(storing);
        // An overlay's condition may read the overlay's own bytes.
        for (byte[] bytes :
            storing.after.filter(after -> ByteModel.isThere(leaf, after)).stream().toList()) {
          ByteModel.read(leaf, bytes).ifPresent(held -> trials.add(new Trial(leaf, bytes, held)));
          trials.add(new Trial(leaf, bytes, dice.pick(samples)));
        }
      }
    }
    return trials;
  }

  @Override
  public String toString() {
    return "writing %s to %s over 0x%X in %s"
        .formatted(value, leaf.path(), leaf.bitsIn(before), HexFormat.of().formatHex(before));
  }
}
