package dev.slotwise.inspect.infer;

import static java.util.Objects.requireNonNull;

import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the refinement of each layout that gets new slots, and of each that leads to one. */
final class Refinement {
  private final Layout root;
  private final QualifiedName name;
  private final Drafting drafting;
  private final Map<QualifiedName, List<Slot>> added = new HashMap<>();
  private final List<Magic> magic = new ArrayList<>();

  Refinement(Layout root, QualifiedName name, Drafting drafting) {
    this.root = root;
    this.name = name;
    this.drafting = drafting;
  }

  /** Takes the guesses for the layout of a place, and returns those whose names are free in it. */
  List<Guess> add(LayoutNode place, List<Guess> guesses) {
    Layout layout = place.layout();
    Set<String> taken = new HashSet<>();
    for (Slot member : layout.members()) {
      taken.add(member.name());
      member.storedName().ifPresent(taken::add);
    }
    List<Guess> named = new ArrayList<>();
    for (Guess guess : guesses) {
      if (!taken.add(guess.slot().name())) {
        drafting.remark(
            "%s has %s already, so the guess at its offset %s is left out."
                .formatted(
                    layout.name().localName(), guess.slot().name(), guess.slot().span().offset()));
        continue;
      }
      named.add(guess);
      if (guess.topic() == Topic.MAGIC) {
        byte[] bytes = new byte[guess.slot().span().size()];
        place.headBytes().get(0, bytes);
        magic.add(new Magic(0, ByteLists.of(bytes), new Position(name, 0)));
      } else {
        added
            .computeIfAbsent(layout.name(), any -> new ArrayList<>())
            .add(guess.declaredIn(layout.order()));
      }
    }
    return named;
  }

  Layout build() {
    List<Layout> all = root.withAllNested();
    Map<QualifiedName, QualifiedName> names = new HashMap<>(Map.of(root.name(), name));
    for (Layout layout : all) {
      if (layout.reachable(Slot::isStored).stream()
          .anyMatch(reached -> added.containsKey(reached.name()))) {
        names.computeIfAbsent(layout.name(), old -> drafting.newType("My" + old.simpleName()));
      }
    }
    // Parts look their layouts up by name, so they may lead to one that is built later.
    Map<QualifiedName, Layout> built = new HashMap<>();
    for (Layout layout : all) {
      if (names.containsKey(layout.name())) {
        Layout refined = refine(layout, names, built);
        built.put(refined.name(), refined);
      }
    }
    return requireNonNull(built.get(name));
  }

  private Layout refine(
      Layout layout, Map<QualifiedName, QualifiedName> names, Map<QualifiedName, Layout> built) {
    List<Slot> members = new ArrayList<>(added.getOrDefault(layout.name(), List.of()));
    for (Slot member : layout.members()) {
      QualifiedName held =
          member.kind() == Kind.LAYOUT && member.isStored()
              ? names.get(member.layout().name())
              : null;
      members.add(
          held == null
              ? member
              : member.holding(
                  member.isPart()
                      ? new LinkedType(held, built)
                      : NestedType.of(requireNonNull(built.get(held)))));
    }
    QualifiedName own = requireNonNull(names.get(layout.name()));
    return new Layout(
        own,
        layout.size(),
        layout.bigEndianWhen().isPresent() ? Optional.empty() : layout.order(),
        layout.bigEndianWhen(),
        false,
        Stream.concat(Stream.of(layout.name()), layout.parents().stream()).toList(),
        members,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Stream.concat(layout.magic().stream(), own.equals(name) ? magic.stream() : Stream.empty())
            .toList(),
        own.equals(name)
            ? "A draft for the gaps of "
                + layout.name().localName()
                + ". Each new slot is a guess until you have tested it."
            : "",
        new Position(own, 0));
  }
}
