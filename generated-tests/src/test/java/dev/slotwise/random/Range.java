package dev.slotwise.random;

import java.math.BigInteger;
import java.util.stream.Stream;

/** The whole numbers from {@code first} to {@code last}, both included. */
public record Range(BigInteger first, BigInteger last) {
  static Range ofBits(int bits, boolean signed) {
    BigInteger limit = BigInteger.TWO.pow(signed ? bits - 1 : bits);
    return new Range(signed ? limit.negate() : BigInteger.ZERO, limit.subtract(BigInteger.ONE));
  }

  static Range below(BigInteger limit) {
    return new Range(BigInteger.ZERO, limit.subtract(BigInteger.ONE));
  }

  BigInteger count() {
    return last.subtract(first).add(BigInteger.ONE);
  }

  boolean contains(BigInteger number) {
    return first.compareTo(number) <= 0 && number.compareTo(last) <= 0;
  }

  /** Returns both ends, and the number on either side of each. */
  Stream<BigInteger> edges() {
    return Stream.of(first, last)
        .flatMap(end -> Stream.of(end.subtract(BigInteger.ONE), end, end.add(BigInteger.ONE)));
  }
}
