package dev.slotwise.random.parts;

import java.util.List;
import java.util.Optional;

/**
 * What a formula is worked out in.
 *
 * @param member the one on which the formula is written
 * @param earlier in {@code with}, the elements before this one; {@code index()} counts them
 */
record Setting(Opened view, Optional<Member> member, Optional<Item> it, List<Item> earlier) {
  static Setting of(Opened view, Member member) {
    return new Setting(view, Optional.of(member), Optional.empty(), List.of());
  }

  Setting lookingAt(Item element) {
    return new Setting(view, member, Optional.of(element), earlier);
  }
}
