package dev.slotwise.inspect.find;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.util.List;
import java.util.function.Consumer;

/** A number, a time or a flag in up to eight bytes, whose bits are known for each file. */
final class BinaryReading implements Reading {
  private static final double ODD_OFFSET = 1.75;
  private static final double HALF_ALIGNED = 0.5;

  /** Takes the place of the cost of eight bytes, so that they come just before four. */
  private static final double AMONG_LONGS = -0.25;

  /** What a file's stored number may be. The two ends are equal unless the value was rounded. */
  record Stored(long least, long most) {
    static Stored exactly(long number) {
      return new Stored(number, number);
    }

    boolean contains(long number) {
      return Long.compareUnsigned(number - least, most - least) <= 0;
    }
  }

  /** All that decides where a reading matches. */
  record Pattern(StoredBits bits, List<Stored> numbers) {}

  private final Slot slot;
  private final String words;
  private final StoredBits bits;
  private final Stored[] numbers;
  private final int lead;
  private final Weight weight;

  /** The key's place within the number, counted from its lowest byte. */
  private final int keyByte;

  private final boolean mayBeAmongLongs;

  BinaryReading(
      Slot slot, String words, double cost, double sizeCost, List<Stored> numbers, Wanted wanted) {
    this.slot = slot;
    this.words = words;
    this.bits = Slots.bitsOf(slot);
    this.numbers = numbers.toArray(Stored[]::new);
    this.lead = wanted.lead();
    this.keyByte = (bits.shift() + Math.min(bits.bits(), bitsNeeded(numbers)) - 1) / Byte.SIZE;
    // Numbers that just fill 32 bits, as checksums do, would overflow them if they had more.
    this.mayBeAmongLongs = bits.bits() == Long.SIZE && bitsNeeded(numbers) != Integer.SIZE;
    double orderCost = slot.order().map(wanted.background()::costOf).orElse(0.0);
    this.weight = new Weight(surprise(wanted.background()), cost + orderCost, sizeCost);
  }

  /** Returns the fewest bits that hold all the numbers, with a sign if one is negative. */
  static int bitsNeeded(List<Stored> numbers) {
    long used = 0;
    for (Stored number : numbers) {
      used |= number.most() < 0 ? ~number.least() : number.most();
    }
    int sign = numbers.stream().anyMatch(number -> number.most() < 0) ? 1 : 0;
    return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(used) + sign);
  }

  Pattern pattern() {
    return new Pattern(bits.under(bits.mask()), List.of(numbers));
  }

  @Override
  public boolean allowsKey(int unsignedByte) {
    int below = keyByte * Byte.SIZE;
    int mask = (int) (bits.mask() >>> below) & 0xFF;
    long least = (numbers[lead].least() << bits.shift()) >> below;
    long most = (numbers[lead].most() << bits.shift()) >> below;
    return (((unsignedByte & mask) - least) & mask) <= most - least;
  }

  @Override
  public Weight bestWeight() {
    return mayBeAmongLongs ? weight.withShapeCost(AMONG_LONGS) : weight;
  }

  double cost() {
    return weight.cost();
  }

  @Override
  public boolean holds(Window window, int key) {
    int size = bits.size();
    int start = startOf(key);
    if (!window.has(start, size)) {
      return false;
    }
    int above = Long.numberOfLeadingZeros(bits.mask());
    int drop = above + bits.shift();
    for (int file = 0; file < numbers.length; file++) {
      long top = window.number(file, start, size, bits.isBigEndian()) << above;
      if (!numbers[file].contains(bits.signed() ? top >> drop : top >>> drop)) {
        return false;
      }
    }
    return true;
  }

  private int startOf(int key) {
    return key - (bits.isBigEndian() ? bits.size() - 1 - keyByte : keyByte);
  }

  @Override
  public void fit(Window window, int key, Consumer<Fit> fits) {
    int start = startOf(key);
    long offset = window.offsetOf(start);
    Weight here =
        isAmongLongs(window, start)
            ? weight.withShapeCost(AMONG_LONGS)
            : weight.plusShapeCost(alignmentCost(offset));
    fits.accept(new Fit(offset, slot, words, here));
  }

  /** Returns whether these are eight aligned bytes beside another small number of that size. */
  private boolean isAmongLongs(Window window, int start) {
    return mayBeAmongLongs
        && window.offsetOf(start) % Long.BYTES == 0
        && (isSmallLong(window, start - Long.BYTES) || isSmallLong(window, start + Long.BYTES));
  }

  private boolean isSmallLong(Window window, int start) {
    long used = 0;
    for (int file = 0; window.has(start, Long.BYTES) && file < numbers.length; file++) {
      used |= window.number(file, start, Long.BYTES, bits.isBigEndian());
    }
    return used != 0 && used >>> Integer.SIZE == 0;
  }

  /** Digits and bit fields lie anywhere, but a machine's numbers are mostly aligned. */
  private double alignmentCost(long offset) {
    if (!bits.hasMachineSize()
        || !bits.isWhole()
        || slot.isEncodedAs(Encoding.BCD)
        || offset % bits.size() == 0) {
      return 0;
    }
    return offset % 2 == 0 ? HALF_ALIGNED : ODD_OFFSET;
  }

  private double surprise(Background background) {
    double surprise = 0;
    int[] bytes = new int[numbers.length];
    int[] masks = new int[numbers.length];
    for (int below = 0; below < bits.size() * Byte.SIZE; below += Byte.SIZE) {
      for (int file = 0; file < numbers.length; file++) {
        Stored number = numbers[file];
        int open = Long.SIZE - Long.numberOfLeadingZeros(number.most() - number.least());
        bytes[file] = (int) (number.most() << bits.shift() >>> below) & 0xFF;
        masks[file] = (int) ((bits.mask() & (-1L << open)) >>> below) & 0xFF;
      }
      surprise += background.surpriseOf(bytes, masks);
    }
    return surprise;
  }
}
