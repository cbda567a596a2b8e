package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says in which order a layout's own checksums are brought up to date. Nested ones come first. */
public final class SealOrder {
  /**
   * A checksum with the bytes that it covers or reads.
   *
   * @param varies whether those depend on the file, so that the order cannot be known beforehand
   */
  private record Cover(Slot slot, List<Span> spans, boolean varies) {
    boolean covers(Cover other) {
      return !slot.name().equals(other.slot.name())
          && spans.stream().anyMatch(other.slot.span()::overlaps);
    }

    long size() {
      return spans.stream().mapToLong(Span::size).sum();
    }
  }

  /**
   * A checksum in a file with parts may cover any other. So the whole file is sealed again until
   * nothing changes, but at most so often.
   */
  public static final int MOST_ROUNDS = 64;

  private SealOrder() {}

  /**
   * Returns each checksum of the head after those that it covers, and the shorter first where two
   * cover each other. Those that are parts come last.
   */
  public static List<Slot> of(Layout layout) {
    List<Cover> waiting = new ArrayList<>(coversOf(layout));
    waiting.sort(Comparator.comparingLong(Cover::size));
    List<Slot> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      int next =
          IntStream.range(0, waiting.size())
              .filter(i -> waiting.stream().noneMatch(waiting.get(i)::covers))
              .findFirst()
              .orElseGet(() -> firstInACircle(waiting));
      order.add(waiting.remove(next).slot());
    }
    layout.parts().stream().filter(Slot::holdsChecksum).forEach(order::add);
    return order;
  }

  /**
   * Returns how often to go through that order. Where the file decides what a checksum covers, each
   * pass settles at least one more of them.
   */
  public static int passes(Layout layout) {
    List<Cover> covers = coversOf(layout);
    return covers.stream().anyMatch(Cover::varies) ? covers.size() : 1;
  }

  private static int firstInACircle(List<Cover> waiting) {
    return IntStream.range(0, waiting.size())
        .filter(
            i ->
                waiting.stream()
                    .filter(waiting.get(i)::covers)
                    .allMatch(other -> other.covers(waiting.get(i))))
        .findFirst()
        .orElse(0);
  }

  private static List<Cover> coversOf(Layout layout) {
    return layout.slots().stream()
        .filter(slot -> slot.traits().checksum().isPresent())
        .map(slot -> coverOf(layout, slot))
        .toList();
  }

  private static Cover coverOf(Layout layout, Slot slot) {
    List<Span> spans = new ArrayList<>();
    boolean varies = false;
    Set<String> followed = new HashSet<>();
    Deque<Term> waiting =
        Stream.of(
                Expressions.checksum(layout, slot),
                Expressions.checksumCondition(layout, slot),
                Expressions.condition(layout, slot))
            .flatMap(Optional::stream)
            .collect(Collectors.toCollection(ArrayDeque::new));
    while (!waiting.isEmpty()) {
      Term term = waiting.remove();
      waiting.addAll(term.operands());
      if (term instanceof Term.Digest digest
          && digest.from() instanceof Term.Literal from
          && digest.to() instanceof Term.Literal to) {
        spans.add(new Span((int) from.value(), (int) (to.value() - from.value())));
      } else {
        varies |= term instanceof Term.Digest;
        Optional<Slot> read = term.reads().map(path -> path.steps().get(0).slot());
        read.ifPresent(other -> spans.add(other.span()));
        // A derived value, or an overlay's condition, may in turn read another checksum.
        read.filter(other -> followed.add(other.name()))
            .flatMap(
                other ->
                    Expressions.derivation(layout, other)
                        .or(() -> Expressions.condition(layout, other)))
            .ifPresent(waiting::add);
      }
    }
    return new Cover(slot, spans, varies);
  }
}
