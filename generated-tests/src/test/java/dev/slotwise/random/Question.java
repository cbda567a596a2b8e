package dev.slotwise.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A method whose result is that of an expression, with the oracle's answer. */
record Question(Instance owner, Sort sort, String member, Value answer) {
  enum Sort {
    DERIVED,
    HAS,
    MATCHES
  }

  static List<Question> allOf(Drawing drawing, byte[] bytes) {
    List<Question> all = new ArrayList<>();
    for (Instance owner : drawing.instance().all().toList()) {
      for (Derived derived : owner.layout().derived()) {
        Value answer = ByteModel.within(owner, bytes, () -> valueOf(derived, owner, bytes));
        all.add(new Question(owner, Sort.DERIVED, derived.name(), answer));
      }
      for (Claim.Slot slot : owner.layout().slots()) {
        if (slot.when().isPresent()) {
          Leaf leaf = new Leaf(owner, slot, 0);
          Value answer =
              ByteModel.within(owner, bytes, () -> new Value.Flag(leaf.isPresent(bytes)));
          all.add(new Question(owner, Sort.HAS, slot.name(), answer));
        }
      }
      for (Checksum checksum : owner.layout().checksums()) {
        Value answer =
            ByteModel.within(
                owner, bytes, () -> new Value.Flag(ChecksumModel.matches(owner, checksum, bytes)));
        all.add(new Question(owner, Sort.MATCHES, checksum.slot().name(), answer));
      }
    }
    return all;
  }

  private static Value valueOf(Derived derived, Instance owner, byte[] bytes) {
    BigInteger number = derived.valueIn(owner, bytes);
    return derived.kind() instanceof Kind.Flag
        ? new Value.Flag(number.signum() != 0)
        : new Value.Whole(number);
  }

  String method() {
    return switch (sort) {
      case DERIVED -> member;
      case HAS -> View.prefixed("has", member);
      case MATCHES -> member + "Matches";
    };
  }

  /** Returns the name under which the answer is tallied. */
  String outcome() {
    String given = answer instanceof Value.Flag flag ? String.valueOf(flag.set()) : "number";
    return sort + " " + (answer.isNone() ? "none" : given);
  }

  @Override
  public String toString() {
    return owner.pathOf(method());
  }
}
