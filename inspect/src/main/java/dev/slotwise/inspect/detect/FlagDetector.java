package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds bytes in which just a few bits ever change. */
record FlagDetector(Stretch stretch) implements Detector {
  private static final int MOST_FLAGS = 4;

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    if (stretch.isConstant(offset)) {
      return;
    }
    int inAny = 0;
    int inAll = 0xFF;
    for (int row = 0; row < stretch.samples.count(); row++) {
      inAny |= stretch.samples.at(row, offset);
      inAll &= stretch.samples.at(row, offset);
    }
    int changing = inAny & ~inAll;
    boolean isSmallNumber = inAny > 1 && Integer.bitCount(inAny + 1) == 1 && inAll == 0;
    if (Integer.bitCount(changing) <= MOST_FLAGS && !isSmallNumber) {
      Span span = new Span(offset, 1);
      boolean isBoolean = inAny == 1;
      // Which bits change, and what the others are, has to be said.
      double once = isBoolean ? 0 : 2 * Integer.bitCount(changing | inAll) + 2;
      Cost cost = new Cost(Integer.bitCount(changing), once, Cost.ofNumberAt(span));
      claims.accept(
          stretch.claim(
              span, Optional.empty(), cost, bits -> guess(span, changing, isBoolean, bits)));
    }
  }

  private static Guess guess(Span span, int changing, boolean isBoolean, double bits) {
    SlotBuilder flag = Guess.slot(Topic.FLAGS, span, new BooleanType());
    if (isBoolean) {
      return Guess.of(Topic.FLAGS, flag, bits, "it is always 0 or 1.");
    }
    if (Integer.bitCount(changing) == 1) {
      return Guess.of(
          Topic.FLAGS, flag.mask(changing), bits, "no other bit of its byte ever changes.");
    }
    return Guess.of(
        Topic.FLAGS,
        Guess.slot(Topic.FLAGS, span, new IntegerType(Primitive.INT)).sign(Sign.UNSIGNED).hex(true),
        bits,
        "only the bits " + Phrases.hex(changing) + " ever change.");
  }
}
