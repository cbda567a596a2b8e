package dev.slotwise.schema.rules;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import dev.slotwise.schema.text.Suggestions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tail is one chain, and no part of it follows one that leaves no room. */
final class TailChain {
  private TailChain() {}

  /** Returns the first break in the chain, since any later one may only follow from that. */
  static Optional<Problem> check(Layout layout) {
    List<Slot> tail = layout.tail();
    List<String> names = tail.stream().map(Slot::name).toList();
    for (Slot slot : tail) {
      Optional<String> unknown = slot.part().after().filter(name -> !names.contains(name));
      if (unknown.isPresent()) {
        return unknown(layout, slot, unknown.get());
      }
    }
    Optional<Problem> fork = fork(layout);
    if (fork.isPresent()) {
      return fork;
    }
    for (int i = 0; i < tail.size(); i++) {
      Optional<Slot> previous = i == 0 ? Optional.empty() : Optional.of(tail.get(i - 1));
      if (!tail.get(i).part().after().equals(previous.map(Slot::name))) {
        return problem(
            tail.get(i),
            "The parts that " + tail.get(i).name() + " comes after never lead back to the head.",
            "Remove after from the first part of the tail, and let each other name the one before it.");
      }
      if (previous.filter(TailChain::takesAllRoom).isPresent()) {
        return problem(
            previous.get(),
            "%s takes all the room that is left, but %s follows it."
                .formatted(previous.get().name(), tail.get(i).name()),
            "Give it a size, as in size = \"rest() - 4\".");
      }
    }
    return Optional.empty();
  }

  private static Optional<Problem> unknown(Layout layout, Slot slot, String name) {
    String fault =
        "%s comes after %s, which is no part of the tail."
            .formatted(slot.name(), Phrases.quoted(name));
    if (layout.slots().stream().anyMatch(other -> other.name().equals(name))) {
      return problem(
          slot, fault, "Remove after: the first part of the tail follows the whole head.");
    }
    if (layout.parts().stream().anyMatch(other -> other.name().equals(name))) {
      return problem(slot, fault, "Write at = \"end(" + name + ")\" instead.");
    }
    List<String> others =
        layout.tail().stream().map(Slot::name).filter(other -> !other.equals(slot.name())).toList();
    return problem(
        slot,
        fault,
        Suggestions.nearest(name, others)
            .map(near -> "Did you mean " + near + "?")
            .orElse(
                others.isEmpty()
                    ? "Remove after."
                    : "Name the part that it follows, or remove after from the first."));
  }

  /** People declare the tail in file order, so of two rivals the later one lacks its place. */
  private static Optional<Problem> fork(Layout layout) {
    List<Slot> declared =
        layout.tail().stream()
            .sorted(
                Comparator.<Slot, Boolean>comparing(
                        slot -> slot.position().owner().equals(layout.name()))
                    .thenComparingInt(slot -> slot.position().index()))
            .toList();
    Map<Optional<String>, Slot> followers = new HashMap<>();
    for (int i = 0; i < declared.size(); i++) {
      Slot slot = declared.get(i);
      Slot rival = followers.putIfAbsent(slot.part().after(), slot);
      if (rival != null) {
        return problem(
            slot,
            "%s and %s both come straight after %s."
                .formatted(rival.name(), slot.name(), slot.part().after().orElse("the head")),
            "The tail is one chain, in which an absent part takes no bytes. Say which part %s follows, as in after = \"%s\"."
                .formatted(slot.name(), declared.get(i - 1).name()));
      }
    }
    return Optional.empty();
  }

  private static boolean takesAllRoom(Slot slot) {
    Part part = slot.part();
    boolean isOpenBytes = slot.kind() == Kind.BYTES && !part.isList() && part.before().isEmpty();
    return slot.traits().when().isEmpty()
        && part.size().isEmpty()
        && (part.fillsRoom() || isOpenBytes);
  }

  private static Optional<Problem> problem(Slot slot, String fault, String remedy) {
    return Optional.of(Problem.at(slot, Annotation.PART, ErrorCode.TAIL, fault, remedy));
  }
}
