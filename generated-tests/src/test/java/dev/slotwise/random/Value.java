package dev.slotwise.random;

import java.math.BigInteger;

/** What a leaf holds, free of the Java type that carries it. */
public sealed interface Value {
  /** An integer or an enum's code. An unsigned {@code long} is never negative here. */
  record Whole(BigInteger number) implements Value {}

  /** A {@code float} or {@code double} as its unsigned bits, so that NaN payloads count. */
  record Real(BigInteger bits) implements Value {}

  /** A {@code boolean}. */
  record Flag(boolean set) implements Value {}

  /** An enum constant. */
  record Named(String constant) implements Value {}

  /** A code that no constant has: the getter is empty, or throws. */
  record Unknown() implements Value {}

  /** A string. */
  record Text(String text) implements Value {}

  /** Raw bytes, in lower-case hex. */
  record Raw(String hex) implements Value {}
}
