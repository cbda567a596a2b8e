package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.expr.Algorithm;
import java.util.ArrayList;
import java.util.List;

/**
 * Sums of words by some modulus. Adler-32 is one too, as far as its low half goes.
 *
 * @param phase the offset of the first word
 * @param orders those in which it may be stored; just that of the words, if they have one
 */
record Sums(
    List<Formula> shapes,
    int word,
    int phase,
    int size,
    List<Endian> orders,
    long modulus,
    double choiceBits)
    implements Family {
  private static final List<Endian> BIG = List.of(Endian.BIG_ENDIAN);
  private static final List<Endian> BOTH = List.of(Endian.values());
  private static final List<Formula> OF_BYTES = signs("the sum of the bytes", Algorithm.SUM8);

  /** The sum of bytes that takes more than a byte, in binary or in digits. */
  static final Sums WIDE = new Sums(OF_BYTES, 1, 0, 2, BOTH, 1 << 16, COMMON);

  static final List<Sums> ALL = all();

  private static List<Sums> all() {
    List<Sums> all =
        new ArrayList<>(List.of(new Sums(OF_BYTES, 1, 0, 1, BIG, 1 << 8, COMMON), WIDE));
    List<Formula> adler = List.of(Formula.of("the Adler-32 of the bytes", Algorithm.ADLER32));
    all.add(new Sums(adler, 1, 0, 4, BOTH, 65521, RARE));
    List<Formula> internet =
        List.of(Formula.of("the internet checksum of the bytes", Algorithm.INTERNET));
    for (int phase = 0; phase < Short.BYTES; phase++) {
      all.add(new Sums(internet, 2, phase, 2, BIG, 0xFFFF, RARE));
    }
    for (Endian order : BOTH) {
      String words =
          "the sum of the " + (order == Endian.BIG_ENDIAN ? "big" : "little") + "-endian";
      List<Formula> shorts = signs(words + " 16-bit words", Algorithm.SUM16);
      List<Formula> ints = signs(words + " 32-bit words", Algorithm.SUM32);
      for (int phase = 0; phase < Short.BYTES; phase++) {
        all.add(new Sums(shorts, 2, phase, 2, List.of(order), 1 << 16, COMMON));
      }
      for (int phase = 0; phase < Integer.BYTES; phase++) {
        all.add(new Sums(ints, 4, phase, 4, List.of(order), 1L << 32, RARE));
      }
    }
    return List.copyOf(all);
  }

  private static List<Formula> signs(String name, Algorithm algorithm) {
    Formula plain = Formula.of(name, algorithm);
    return List.of(plain, plain.negate());
  }

  @Override
  public boolean startsWord(int offset) {
    return ((offset - phase) & (word - 1)) == 0;
  }

  @Override
  public boolean scrambles() {
    return false;
  }

  @Override
  public List<Formula> usual(Formula shape, ChecksumField place) {
    if (shape.negated()) {
      return List.of(shape, shape.with(-1));
    }
    // Digits are often summed as the spaces that stood there before them.
    return place.isOctal() ? List.of(shape, shape.with(' ' * (long) place.size())) : List.of(shape);
  }

  @Override
  public boolean isSymmetric(Formula shape) {
    return word == size && (shape.negated() || shape.algorithm() == Algorithm.INTERNET);
  }

  @Override
  public long term(int offset, int value) {
    int index = (offset - phase) & (word - 1);
    int place = word > 1 && orders.get(0) == Endian.BIG_ENDIAN ? word - 1 - index : index;
    return (long) value << (place * Byte.SIZE);
  }

  @Override
  public long plus(long one, long other) {
    return minus(one + other, modulus);
  }

  @Override
  public long minus(long one, long other) {
    // A branch here would be taken at random, which is slow.
    long difference = one - other;
    return difference + (modulus & (difference >> (Long.SIZE - 1)));
  }

  @Override
  public long seed(Formula formula, int from) {
    return formula.algorithm() == Algorithm.ADLER32 ? 1 : 0;
  }

  @Override
  public long wanted(Formula formula, long stored, int to) {
    if (formula.isSum()) {
      long sum = stored - formula.constant();
      return (formula.negated() ? -sum : sum) & (modulus - 1);
    }
    return plus(0, (formula.algorithm() == Algorithm.INTERNET ? ~stored : stored) & 0xFFFF);
  }
}
