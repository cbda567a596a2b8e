package dev.slotwise.random.parts;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * The way from the root of a file to a member, or to an element of one.
 *
 * @param holder the way to the layout that has the member; none for a member of the root
 */
record Way(Optional<Way> holder, Member member, OptionalInt index, String path, Shape owner) {
  static Way to(Optional<Way> holder, Shape owner, Member member) {
    return new Way(
        holder,
        member,
        OptionalInt.empty(),
        holder.map(way -> way.path + ".").orElse("") + member.name(),
        owner);
  }

  Way element(int i) {
    return new Way(holder, member, OptionalInt.of(i), path + "[" + i + "]", owner);
  }

  /** Returns the way to the list of which this is an element. */
  Way whole() {
    return to(holder, owner, member);
  }

  /** Returns whether it leads through or to a given, which is only ever read. */
  boolean passesAGiven() {
    return member.role == Member.Role.GIVEN || holder.filter(Way::passesAGiven).isPresent();
  }
}
