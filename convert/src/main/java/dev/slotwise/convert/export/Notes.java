package dev.slotwise.convert.export;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What one pass over the layouts learns for the next: what each needs of the others, and what has
 * to be left out. Layouts refer to each other in circles, so no one order would do.
 */
final class Notes {
  /** An aspect of a member. Where the member is empty, it is one of the layout. */
  record Topic(QualifiedName layout, String member, Aspect aspect) {
    static Topic of(Layout layout, Aspect aspect) {
      return new Topic(layout.name(), "", aspect);
    }

    static Topic of(Layout layout, Slot slot, Aspect aspect) {
      return new Topic(layout.name(), slot.name(), aspect);
    }

    Optional<Slot> memberOf(Layout owner) {
      return owner.members().stream().filter(slot -> slot.name().equals(member)).findFirst();
    }

    /** Returns a name for it, such as {@code data_start}. */
    String spelling() {
      String word = aspect.name().toLowerCase(Locale.ROOT);
      if (member.isEmpty()) {
        return aspect == Aspect.ORDER ? "is_big_endian" : "own_" + word;
      }
      return aspect == Aspect.VALUE
          ? member
          : aspect == Aspect.HAS ? "has_" + member : member + "_" + word;
    }

    private String title() {
      return member.isEmpty()
          ? (aspect == Aspect.ORDER ? "the byte order of " : "the end of ") + layout.simpleName()
          : layout.simpleName() + "." + member;
    }
  }

  private final Set<Topic> wanted = new LinkedHashSet<>();
  private final Map<Topic, String> reasons = new HashMap<>();
  private final Map<Topic, Set<Topic>> reads = new HashMap<>();
  private final Deque<Topic> attempts = new ArrayDeque<>();

  private Notes() {}

  /** Repeats a pass until it learns nothing new, and returns what it then writes. */
  static <T> T settled(Function<Notes, T> pass) {
    Notes notes = new Notes();
    while (true) {
      int leftOut = notes.reasons.size();
      int learnt = notes.learnt();
      T written = pass.apply(notes);
      if (notes.reasons.size() > leftOut) {
        // Forget what only the members that are now left out had asked for.
        notes.wanted.clear();
        notes.reads.clear();
      } else if (notes.learnt() == learnt) {
        return written;
      }
    }
  }

  /** Asks for something on behalf of the current attempt, and ends that if it is left out. */
  void need(Topic topic) {
    require(topic);
    wanted.add(topic);
    if (!attempts.isEmpty()) {
      reads.computeIfAbsent(attempts.element(), unused -> new HashSet<>()).add(topic);
    }
  }

  /** Ends the current attempt if something is left out. */
  void require(Topic topic) {
    if (isLeftOut(topic)) {
      throw new LeftOut("it needs " + topic.title() + ", which is left out");
    }
  }

  /**
   * Does the work for something that is not known to be left out, and returns whether it went well.
   */
  boolean attempt(Topic topic, Runnable work) {
    if (!isLeftOut(topic)) {
      attempts.push(topic);
      try {
        work.run();
      } catch (LeftOut given) {
        leaveOut(topic, given.reason());
      } finally {
        attempts.pop();
      }
    }
    return !isLeftOut(topic);
  }

  /** Returns the value for a parameter, or leaves out the parameter and not the current attempt. */
  Optional<String> argumentFor(Topic parameter, Supplier<String> value) {
    try {
      return isLeftOut(parameter) ? Optional.empty() : Optional.of(value.get());
    } catch (LeftOut given) {
      leaveOut(parameter, given.reason());
      return Optional.empty();
    }
  }

  void leaveOut(Topic topic, String reason) {
    reasons.putIfAbsent(topic, reason);
  }

  boolean isLeftOut(Topic topic) {
    return reasons.containsKey(topic);
  }

  boolean isWanted(Topic topic) {
    return wanted.contains(topic);
  }

  List<Topic> wantedOf(Layout layout) {
    return wanted.stream().filter(topic -> topic.layout().equals(layout.name())).toList();
  }

  /** Returns all that the attempt at something has asked for, directly or not. */
  Set<Topic> allReadBy(Topic topic) {
    Set<Topic> found = new HashSet<>();
    Deque<Topic> open = new ArrayDeque<>(List.of(topic));
    while (!open.isEmpty()) {
      reads.getOrDefault(open.pop(), Set.of()).stream().filter(found::add).forEach(open::add);
    }
    return found;
  }

  /** Returns a sentence for the byte order and for each member of a layout that is left out. */
  List<String> remarksOn(Layout layout) {
    return Stream.concat(
            Stream.of(Topic.of(layout, Aspect.ORDER)),
            layout.members().stream().map(member -> Topic.of(layout, member, Aspect.VALUE)))
        .filter(this::isLeftOut)
        .map(
            topic ->
                Comments.printable(
                    "Left out: " + topic.title() + ", since " + reasons.get(topic) + "."))
        .toList();
  }

  private int learnt() {
    return wanted.size() + reads.values().stream().mapToInt(Set::size).sum();
  }
}
