package dev.slotwise.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded choices. */
public final class Dice {
  private final Random random;

  public Dice(long seed) {
    // Random's first draws are alike for neighbouring seeds.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Both bounds are included. */
  public int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  public boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public <T> Optional<T> any(List<T> choices) {
    return choices.isEmpty() ? Optional.empty() : Optional.of(pick(choices));
  }

  <T> Optional<T> maybe(int odds, List<T> choices) {
    return oneIn(odds) ? Optional.of(pick(choices)) : Optional.empty();
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  public BigInteger within(Range range) {
    BigInteger count = range.count();
    return new BigInteger(count.bitLength() + 8, random).mod(count).add(range.first());
  }

  public byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    return bytes;
  }
}
