package dev.slotwise.cli.naming;

import dev.slotwise.cli.layouts.SourceType;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the user's sources declare, and so where a name can be written. */
record Sources(Map<QualifiedName, SourceType> types) {
  static final Sources NONE = new Sources(Map.of());

  /** Returns a layout's interface and the plain ones that it extends, as far as they are source. */
  List<SourceType> familyOf(QualifiedName name) {
    SourceType type = types.get(name);
    return type == null
        ? List.of()
        : Stream.concat(
                Stream.of(type),
                type.plainParents().stream().flatMap(parent -> familyOf(parent).stream()))
            .distinct()
            .toList();
  }

  /**
   * Returns the interface that takes a new slot, unless that needs a refinement. It is the one
   * whose gap the slot fills, since other layouts may extend it too, and would be left with a hole.
   */
  Optional<SourceType> homeOf(Proposal proposal) {
    Layout layout = proposal.target().layout();
    Span span = proposal.target().span();
    List<SourceType> family = familyOf(layout.name());
    List<Span> ownGaps = family.stream().flatMap(type -> type.gaps().stream()).toList();
    // A gap that a compiled interface declares cannot be split.
    if (!proposal.overlay()
        && !layout.impliesGaps()
        && layout.unnamed().stream()
            .flatMap(gap -> gap.without(ownGaps).stream())
            .anyMatch(span::overlaps)) {
      return Optional.empty();
    }
    List<String> sharers =
        layout.slots().stream().filter(slot -> slot.span().overlaps(span)).map(Slot::name).toList();
    return family.stream()
        .filter(type -> type.gaps().stream().anyMatch(span::overlaps))
        .findFirst()
        .or(
            () ->
                family.stream()
                    .filter(type -> !Collections.disjoint(type.methods(), sharers))
                    .findFirst())
        .or(() -> family.stream().findFirst());
  }

  /** Returns the index of the innermost of a target's holders that is source, or -1. */
  int lastInSource(List<Target.Holder> holders) {
    int index = holders.size() - 1;
    while (index >= 0 && !types.containsKey(holders.get(index).layout().name())) {
      index--;
    }
    return index;
  }

  /** Returns the file that a name is written to, unless a new one is needed. */
  Optional<Path> fileFor(Proposal proposal) {
    List<Target.Holder> holders = proposal.target().holders();
    int index = lastInSource(holders);
    return homeOf(proposal)
        .or(() -> index < 0 ? Optional.empty() : Optional.of(typeOf(holders.get(index))))
        .map(SourceType::file);
  }

  SourceType typeOf(Target.Holder holder) {
    return Objects.requireNonNull(types.get(holder.layout().name()));
  }
}
