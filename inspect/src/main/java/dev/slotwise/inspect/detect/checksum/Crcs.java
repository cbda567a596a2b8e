package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Endian;
import java.util.List;

/**
 * The CRCs of one polynomial. A CRC multiplies what it has so far by x^8 for each byte. Dividing
 * that out again leaves a total to which each byte adds a term of its own, as in a sum.
 */
final class Crcs implements Family {
  private static final List<Endian> BOTH = List.of(Endian.values());

  private final KnownCrcs known;
  private final Polynomial polynomial;
  private final int width;
  private final boolean reflected;

  /** The powers of x^-8. The first ones are for the offsets before 0, one to a byte of the CRC. */
  private final int[] powers;

  Crcs(KnownCrcs known, int longestRow) {
    this.known = known;
    polynomial = known.polynomial();
    width = known.first().width();
    reflected = known.first().reflected();
    powers = new int[size() + longestRow + 1];
    long power = known.first().polynomial();
    for (int i = 0; i < powers.length; i++) {
      powers[i] = (int) power;
      power = polynomial.byteBack(power);
    }
  }

  @Override
  public double choiceBits() {
    return known.choiceBits();
  }

  @Override
  public int size() {
    return width / Byte.SIZE;
  }

  @Override
  public List<Endian> orders() {
    return BOTH.subList(0, Math.min(size(), BOTH.size()));
  }

  @Override
  public int word() {
    return 1;
  }

  @Override
  public boolean startsWord(int offset) {
    return true;
  }

  @Override
  public boolean scrambles() {
    return known.first().polynomial() != 1;
  }

  @Override
  public List<Formula> shapes() {
    return known.formulas().subList(0, 1);
  }

  @Override
  public List<Formula> usual(Formula shape, ChecksumField place) {
    return known.formulas();
  }

  @Override
  public boolean isSymmetric(Formula shape) {
    return !scrambles();
  }

  @Override
  public long term(int offset, int value) {
    return scaled(reflected ? Integer.reverse(value) >>> 24 : value, offset + 1 - size());
  }

  @Override
  public long plus(long one, long other) {
    return one ^ other;
  }

  @Override
  public long minus(long one, long other) {
    return one ^ other;
  }

  @Override
  public long seed(Formula formula, int from) {
    return scaled(formula.crc().orElse(known.first()).initial(), from);
  }

  @Override
  public long wanted(Formula formula, long stored, int to) {
    long register = stored ^ formula.constant() ^ formula.crc().orElse(known.first()).finalXor();
    int spare = Integer.SIZE - width;
    int bits = reflected ? Integer.reverse((int) register) : (int) register << spare;
    return scaled(Integer.toUnsignedLong(bits >>> spare), to);
  }

  private long scaled(long value, int offset) {
    int power = powers[size() + offset];
    // Every power of an exclusive or is 1.
    return power == 1 ? value : polynomial.times(value, Integer.toUnsignedLong(power));
  }
}
