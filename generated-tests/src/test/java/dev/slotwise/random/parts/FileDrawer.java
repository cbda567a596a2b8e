package dev.slotwise.random.parts;

import dev.slotwise.random.ByteModel;
import dev.slotwise.random.Dice;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Range;
import dev.slotwise.random.Samples;
import dev.slotwise.random.Value;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * Draws a file by letting the oracle read it. It starts as noise, and each byte gets a value that
 * suits whatever reads it first. So most parts can be read, however their layouts place them.
 */
final class FileDrawer extends Image {
  /** What is done to a file. */
  enum Damage {
    NONE,
    CUT_OFF,
    WILD_NUMBERS,
    CIRCLES,
    WRONG_BYTES
  }

  private static final List<Integer> AMOUNTS = List.of(0, 1, 1, 2, 2, 2, 3, 3, 4);

  private static final int ATTEMPTS = 25;

  private final Dice dice;
  private final Damage damage;
  private final BitSet settled = new BitSet();
  private final BitSet searched = new BitSet();

  private FileDrawer(Dice dice, Damage damage) {
    super(dice.bytes(dice.between(500, 1000)));
    this.dice = dice;
    this.damage = damage;
  }

  /** Returns a file that at least starts with the root's head, and its magic. */
  static byte[] draw(Shape root, Dice dice, Damage damage) {
    FileDrawer drawer = new FileDrawer(dice, damage);
    // One broken part is enough to stop seal(), so without a few attempts it would seldom succeed.
    for (int i = 0; i < ATTEMPTS && !Sealing.allAreComputable(Opened.root(drawer, root)); i++) {
      drawer = new FileDrawer(dice, damage);
    }
    Probes.of(Opened.root(drawer, root));
    byte[] bytes = drawer.bytes;
    int[] used = drawer.settled.stream().filter(offset -> offset >= root.size).toArray();
    IntSupplier anyUsed =
        () -> used.length == 0 ? root.size : used[dice.between(0, used.length - 1)];
    for (int i = 0; damage == Damage.WRONG_BYTES && i <= used.length / 10; i++) {
      bytes[anyUsed.getAsInt()] ^= (byte) (1 << dice.between(0, 7));
    }
    return damage == Damage.CUT_OFF ? Arrays.copyOf(bytes, anyUsed.getAsInt()) : bytes;
  }

  @Override
  boolean stands(List<Integer> wanted, Room room, int odds) {
    boolean isNew = odds == 1 || !searched.get(room.start());
    searched.set(room.start());
    if (isNew
        && wanted.size() <= room.size()
        && isFree(room.first(wanted.size()))
        && dice.oneIn(odds)) {
      for (int i = 0; i < wanted.size(); i++) {
        bytes[room.start() + i] = wanted.get(i).byteValue();
        settled.set(room.start() + i);
      }
    }
    return super.stands(wanted, room, odds);
  }

  @Override
  void reach(Item item, Leaf leaf) {
    Member member = item.member;
    boolean isNoise =
        member.cell().packed() || member.kind() instanceof Kind.Text || member.holdsBytes();
    if (!isNoise && isFree(item.room)) {
      settled.set(item.room.start(), item.room.end());
      Leaf written = member.use == Member.Use.TAG ? leaf.stored().orElseThrow() : leaf;
      ByteModel.write(written, bytes, valueFor(item, written))
          .ifPresent(after -> System.arraycopy(after, 0, bytes, 0, bytes.length));
    }
  }

  private Value valueFor(Item item, Leaf leaf) {
    Member.Use use = item.member.use;
    if (use == Member.Use.OTHER || use == Member.Use.CHECKSUM) {
      return dice.pick(Samples.of(leaf.encoding(), dice));
    }
    Room file = item.owner.file();
    if (damage == Damage.WILD_NUMBERS && dice.oneIn(4)) {
      Range all = leaf.encoding().range();
      return new Value.Whole(
          dice.pick(
              List.of(
                  all.first(),
                  all.last(),
                  BigInteger.valueOf(-1),
                  BigInteger.valueOf(Integer.MAX_VALUE),
                  BigInteger.valueOf(file.size() + dice.between(-2, 1)),
                  dice.within(all))));
    }
    int number = dice.pick(AMOUNTS);
    if (use == Member.Use.POINTER) {
      number =
          damage == Damage.CIRCLES && !dice.oneIn(4)
              ? dice.pick(List.of(0, item.owner.start() - file.start()))
              : dice.between(file.size() / 4, file.size() * 7 / 8);
    }
    return new Value.Whole(BigInteger.valueOf(number));
  }

  private boolean isFree(Room room) {
    return settled.get(room.start(), room.end()).isEmpty();
  }
}
