package dev.slotwise.random;

import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Set;
import java.util.UUID;

/** What a leaf holds, free of the Java type that carries it. */
public sealed interface Value {
  /** Returns whether it stands for the lack of a value. */
  default boolean isNone() {
    return this instanceof Empty || this instanceof Thrown;
  }

  /** An integer or an enum's code. An unsigned {@code long} is never negative here. */
  record Whole(BigInteger number) implements Value {}

  /** A {@code float} or {@code double} as its unsigned bits, so that NaN payloads count. */
  record Real(BigInteger bits) implements Value {}

  /** A {@code boolean}. */
  record Flag(boolean set) implements Value {}

  /** An enum constant. */
  record Named(String constant) implements Value {}

  /** An empty {@code Optional}: from the getter, or from a layout on the way to it. */
  record Empty() implements Value {}

  /** An {@code IllegalStateException}, in place of a value. */
  record Thrown() implements Value {}

  /** An {@code Instant}. */
  record Moment(Instant instant) implements Value {}

  /** A {@code LocalDateTime}. */
  record LocalMoment(LocalDateTime time) implements Value {}

  /** A set of enum constants. */
  record Flags(Set<String> constants) implements Value {}

  /** A {@code UUID}. */
  record Id(UUID uuid) implements Value {}

  /** A string. */
  record Text(String text) implements Value {}

  /** Raw bytes, in lower-case hex. */
  record Raw(String hex) implements Value {}
}
