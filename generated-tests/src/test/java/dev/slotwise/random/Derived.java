package dev.slotwise.random;

import java.math.BigInteger;

/** A {@code @Derived} method, whose kind is {@link Kind.Whole} or {@link Kind.Flag}. */
public record Derived(String name, Kind kind, Expr expression) {
  /** Returns the number, or 1 for true and 0 for false. */
  BigInteger valueIn(Instance owner, byte[] bytes) {
    BigInteger value = expression.numberIn(Scope.of(owner, bytes));
    FileError.unless(
        !(kind instanceof Kind.Whole whole)
            || Range.ofBits(whole.javaBits(), true).contains(value));
    return value;
  }
}
